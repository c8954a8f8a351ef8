# Each model here says which video game it plays.
main: .
