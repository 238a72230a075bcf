package main

import "slices"

// maxPlays bounds the search for one script.
const maxPlays = 300

// search plays a script with the likeliest answers wherever it leaves one open, then with one departure from those,
// then with two, and so on. It returns the first play that passes, or else the one that got furthest.
func (t *table) search() *game {
	var best *game
	paths := [][]int{nil}
	for i := 0; i < len(paths) && i < maxPlays; i++ {
		g := t.play(paths[i], nil)
		if g.verdict == passed {
			return g
		}
		if best == nil || g.progress > best.progress {
			best = g
		}
		if g.broken {
			break
		}
		var next [][]int
		for at := len(g.widths) - 1; at >= len(g.path); at-- {
			for pick := 1; pick < g.widths[at] && len(next) < maxPlays; pick++ {
				next = append(next, slices.Concat(g.path, make([]int, at-len(g.path)), []int{pick}))
			}
		}
		if g == best { // what got further is the most worth building on
			paths = slices.Insert(paths, i+1, next...)
		} else if len(paths) < maxPlays {
			paths = append(paths, next...)
		}
	}
	return best
}
