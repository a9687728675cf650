//! The cards' pictures.
