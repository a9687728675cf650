//! Windows gives a windowed program no console, even when it is started from one.

#![allow(unsafe_code, reason = "calls the Windows API")]

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Prints to the terminal that started this process, if one did.
pub(crate) fn attach_to_parent() {
    // SAFETY: none of these takes a pointer to memory, and a handle that is null or stale only
    // makes its call fail.
    unsafe {
        let redirected = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE)
                .then_some((stream, handle))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching takes over the streams that cmd has redirected, as in `pomona --help > file`.
        for (stream, handle) in redirected.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}
