package def

// MaxAmount is the largest size of any number in a game. Sums and products stop there, instead of wrapping round.
const MaxAmount = 1_000_000_000

// Saturate brings a number within the limit on amounts.
func Saturate(n int64) int32 { return int32(max(-MaxAmount, min(n, MaxAmount))) }

// Plus adds, and stops at the limit.
func Plus(a, b int32) int32 { return Saturate(int64(a) + int64(b)) }
