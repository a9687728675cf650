mod cli;
mod restarts;
