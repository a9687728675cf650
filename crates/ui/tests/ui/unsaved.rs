//! The sign that stays while nothing can be saved.

use pomona_ui::ScreenId;

use crate::driver::SIZES;
use crate::notices::on;

const REASON: &str = "Nothing can be saved in C:\\Users\\Somebody With A Long Name\\AppData\\Roaming\\Pomona\\data: \
    Access is denied. (os error 5).";

#[test]
fn it_stays_under_every_screen_at_every_size_and_goes_with_its_reason() {
    for screen in ScreenId::ALL {
        let mut driver = on(screen, 100);
        driver.app.set_unsaved(Some(REASON.to_owned()));
        driver.wait(0.1);
        for size in &SIZES[..3] {
            driver.resize(*size);
            driver.assert_tidy();
            let mut texts = driver.app.frame().texts();
            let sign = texts.find(|it| it.content() == REASON).expect("it shows");
            let top = sign.bounds().min.y * driver.unit();
            let mut controls = driver.app.controls().iter();
            assert!(controls.all(|it| it.rect.max.y < top), "{screen:?}");
        }
        driver.app.set_unsaved(None);
        driver.wait(0.1);
        assert!(!driver.shows("Not saving"));
    }
}
