mod gestures;
mod pointers;
