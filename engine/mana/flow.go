package mana

// flow matches two lists of counts.
type flow struct {
	suits func(want, offer int) bool
	left  []int64 // by offer
	given []int64 // by want and offer
	seen  []bool  // by offer
}

// fits reports whether all that is wanted can be had from the offers that suit it.
func (f *flow) fits(wanted, offered []int64, suits func(want, offer int) bool) bool {
	f.suits, f.left = suits, append(f.left[:0], offered...)
	f.given = append(f.given[:0], make([]int64, len(wanted)*len(offered))...)
	for want, n := range wanted {
		for n > 0 {
			f.seen = append(f.seen[:0], make([]bool, len(offered))...)
			found := f.find(want, n)
			if found == 0 {
				return false
			}
			n -= found
		}
	}
	return true
}

// find gives a want up to so much more, moving other wants to make room.
func (f *flow) find(want int, most int64) int64 {
	width := len(f.left)
	for offer, left := range f.left {
		if left > 0 && f.suits(want, offer) {
			n := min(most, left)
			f.left[offer] -= n
			f.given[want*width+offer] += n
			return n
		}
	}
	for offer := range width {
		if f.seen[offer] || !f.suits(want, offer) {
			continue
		}
		f.seen[offer] = true
		for at := offer; at < len(f.given); at += width {
			if f.given[at] == 0 {
				continue
			}
			if n := f.find(at/width, min(most, f.given[at])); n > 0 {
				f.given[at] -= n
				f.given[want*width+offer] += n
				return n
			}
		}
	}
	return 0
}
