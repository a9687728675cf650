//! A D-Bus call whose arguments are strings, through the system's libdbus. The library is loaded
//! at run time, so building needs no -dev package.
#![allow(unsafe_code, reason = "calls a C library")]

use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::ptr::null_mut;
use std::sync::LazyLock;

use libloading::Library;

// Values from `dbus-protocol.h`.
const TYPE_STRING: c_int = b's' as c_int;
const TYPE_INVALID: c_int = 0;
const TIMEOUT_MILLISECONDS: c_int = 2000;

/// A connection or a message. Where libdbus takes an error to fill in, it is given null.
type Object = *mut c_void;
type Text = *const c_char;

struct Api {
    open: unsafe extern "C" fn(Text, Object) -> Object,
    register: unsafe extern "C" fn(Object, Object) -> c_uint,
    new_call: unsafe extern "C" fn(Text, Text, Text, Text) -> Object,
    append: unsafe extern "C" fn(Object, c_int, ...) -> c_uint,
    send: unsafe extern "C" fn(Object, Object, c_int, Object) -> Object,
    free_message: unsafe extern "C" fn(Object),
    close: unsafe extern "C" fn(Object),
    free_connection: unsafe extern "C" fn(Object),
    _library: Library,
}

static API: LazyLock<Result<Api, libloading::Error>> = LazyLock::new(|| {
    // SAFETY: each field's type is that function's signature in libdbus's stable ABI, and the
    // library is kept beside the pointers.
    unsafe {
        let library = Library::new("libdbus-1.so.3")?;
        Ok(Api {
            open: *library.get(b"dbus_connection_open_private\0")?,
            register: *library.get(b"dbus_bus_register\0")?,
            new_call: *library.get(b"dbus_message_new_method_call\0")?,
            append: *library.get(b"dbus_message_append_args\0")?,
            send: *library.get(b"dbus_connection_send_with_reply_and_block\0")?,
            free_message: *library.get(b"dbus_message_unref\0")?,
            close: *library.get(b"dbus_connection_close\0")?,
            free_connection: *library.get(b"dbus_connection_unref\0")?,
            _library: library,
        })
    }
});

pub(super) struct Method {
    pub(super) service: &'static CStr,
    pub(super) path: &'static CStr,
    pub(super) interface: &'static CStr,
    pub(super) name: &'static CStr,
}

/// A call that has been made. It keeps its connection and its reply until it is dropped.
pub(super) struct Call {
    api: &'static Api,
    connection: Object,
    /// The request and the reply, each null if there is none.
    messages: [Object; 2],
}

impl Call {
    /// Waits for the reply. `None` if there is no bus at `address`.
    pub(super) fn make(address: &str, method: &Method, arguments: &[&str]) -> Option<Self> {
        let api = API.as_ref().ok()?;
        let address = CString::new(address).ok()?;
        let present = |object: Object| (!object.is_null()).then_some(object);
        // SAFETY: every string outlives its call, which copies it, and every object is checked
        // before it is used. `append` takes a type and the address of a value, until `TYPE_INVALID`.
        unsafe {
            let mut call = Self {
                api,
                connection: present((api.open)(address.as_ptr(), null_mut()))?,
                messages: [null_mut(); 2],
            };
            if (api.register)(call.connection, null_mut()) == 0 {
                return None;
            }
            let request = present((api.new_call)(
                method.service.as_ptr(),
                method.path.as_ptr(),
                method.interface.as_ptr(),
                method.name.as_ptr(),
            ))?;
            call.messages[0] = request;
            for &argument in arguments {
                let argument = CString::new(argument).ok()?;
                let text = argument.as_ptr();
                (api.append)(request, TYPE_STRING, &raw const text, TYPE_INVALID);
            }
            call.messages[1] =
                (api.send)(call.connection, request, TIMEOUT_MILLISECONDS, null_mut());
            Some(call)
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        // SAFETY: each object is owned by this call, and is not used again.
        unsafe {
            for message in self.messages.into_iter().filter(|it| !it.is_null()) {
                (self.api.free_message)(message);
            }
            (self.api.close)(self.connection);
            (self.api.free_connection)(self.connection);
        }
    }
}
