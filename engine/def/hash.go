package def

type Hasher uint64

func (h *Hasher) Add(n uint64) { *h = Hasher(Mix(uint64(*h) + n + 0x9e3779b97f4a7c15)) }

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
