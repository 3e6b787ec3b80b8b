"""The complete rules of the games, and bots that play them. `engine.Engine` is the way in."""

# A round that has not ended after so many turns for each player is left unfinished.
TURNS_A_PLAYER = 150
