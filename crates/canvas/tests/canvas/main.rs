mod geometry;
mod scripts;
mod text;
