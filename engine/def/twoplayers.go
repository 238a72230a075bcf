package def

// Players is the number of seats in the shells that know only two.
const Players = 2

// Next is the other of two players.
func (p Player) Next() Player { return (p + 1) % Players }
