//! A server and page for playing any registered game in a browser.
