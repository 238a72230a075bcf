package def

// Hasher sums up a sequence of values, the same on every platform.
type Hasher uint64

// Add takes in a number.
func (h *Hasher) Add(n uint64) { *h = Hasher(Mix(uint64(*h) + n + 0x9e3779b97f4a7c15)) }

// AddText takes in a text.
func (h *Hasher) AddText(text string) {
	for i := range len(text) {
		h.Add(uint64(text[i]))
	}
}

// Mix is the output function of splitmix64.
func Mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
