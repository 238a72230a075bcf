package report

import (
	"encoding/json"
	"maps"
	"slices"
)

// A gallery holds each distinct piece and board of a page once, since most steps change little.
type gallery struct {
	Pieces []json.RawMessage `json:"pieces"`
	Boards []json.RawMessage `json:"boards"`

	places map[string]int
}

// hang adds a board and returns its number, from 1. It is 0 for no board.
func (g *gallery) hang(b *board[piece]) int {
	if b == nil {
		return 0
	}
	hung := board[int]{Turn: b.Turn, Active: b.Active, Step: b.Step, Daytime: b.Daytime, Stack: g.pieces(b.Stack),
		Question: b.Question, Asked: b.Asked, Options: b.Options, More: b.More, Over: b.Over}
	for _, s := range b.Sides {
		zones := map[string][]int{}
		for _, zone := range slices.Sorted(maps.Keys(s.Zones)) {
			zones[zone] = g.pieces(s.Zones[zone])
		}
		hung.Sides = append(hung.Sides, side[int]{s.seat, zones})
	}
	return place(g, &g.Boards, &hung) + 1
}

func (g *gallery) pieces(pieces []piece) []int {
	indexes := make([]int, len(pieces))
	for i := range pieces {
		indexes[i] = place(g, &g.Pieces, &pieces[i])
	}
	return indexes
}

// place returns the index of an item in a list, to which it is added if it is new.
func place[T piece | board[int]](g *gallery, list *[]json.RawMessage, item *T) int {
	encoded, _ := json.Marshal(item) // neither type holds anything that can fail
	i, known := g.places[string(encoded)]
	if !known {
		if g.places == nil {
			g.places = map[string]int{}
		}
		i = len(*list)
		g.places[string(encoded)], *list = i, append(*list, encoded)
	}
	return i
}
