### The options.

options-general = General
options-comfort = Comfort
options-keyboard = Keyboard
options-gamepad = Gamepad
quality-automatic = Automatic
quality-low = Low
quality-medium = Medium
quality-high = High
# A translation keeps the English word too, for a player who is lost in it.
option-language = Language
option-language-note = The translations are machine-made
option-language-system = System language
option-master-volume = Master volume
option-master-volume-note = Everything that you hear
option-music = Music
option-music-note = It follows the tension in the bucket
option-effects = Effects
option-effects-note = Pops, blasts and menus
option-fullscreen = Fullscreen
option-fullscreen-note = F11 does this too
option-fullscreen-note-mac = Ctrl+Cmd+F does this too
option-vsync = Vsync
option-vsync-note = Waits for the display, so the picture never tears
option-quality = Quality
option-quality-note = Low leaves out bloom and stills the backdrop
option-interface-scale = Interface scale
option-interface-scale-note = The size of panels, buttons and text
option-game-speed = Game speed
option-game-speed-note = Only the pace changes, never the outcome
option-shake = Shake
option-shake-note = How far blasts jolt the screen
option-reduced-motion = Reduced motion
option-reduced-motion-note = No shake, flashes or idle movement
option-high-contrast = High contrast
option-high-contrast-note = A darker backdrop, and tier numbers on the fruit
option-tips = Tips
option-tips-note = Teach each idea once, when it first matters
option-relearn = Tips already seen
option-relearn-note = Bring them back, from the first drop on
option-relearn-now = Show again
option-on = On
option-off = Off
option-percent = { $percent }%
rebind-reset = Reset all
rebind-cancel = Cancel
rebind-button = Press a button
rebind-key = Press a key
rebind-help =
    for "{ $action }".
    If it is taken, the two swap.
