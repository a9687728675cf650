mod geometry;
mod text;
