package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards"
)

// listWanted prints each cause for which the compiler refuses a card of the scripts: how many scripts it stops, how many
// of those nothing else stops first, and the cards. The cause that stops the most comes first.
func (l *library) listWanted(w io.Writer, scripts []*script) {
	stops, alone, names := map[string]int{}, map[string]int{}, map[string][]string{}
	for _, s := range scripts {
		causes := map[string]bool{}
		for _, c := range l.additions(s) {
			name, _ := l.cardName(c.name)
			_, err := l.pool.Lookup(name)
			if err == nil {
				continue
			}
			cause := "no card of that name"
			if refused, ok := errors.AsType[*cards.Unplayable](err); ok {
				cause = refused.Blocker
			}
			if causes[cause] = true; !slices.Contains(names[cause], name) {
				names[cause] = append(names[cause], name)
			}
		}
		for cause := range causes {
			if stops[cause]++; len(causes) == 1 {
				alone[cause]++
			}
		}
	}
	fmt.Fprintln(w, "tests\talone\tcause\tcards")
	for _, cause := range slices.SortedFunc(maps.Keys(stops), func(a, b string) int { return cmp.Or(stops[b]-stops[a], cmp.Compare(a, b)) }) {
		fmt.Fprintf(w, "%d\t%d\t%s\t%s\n", stops[cause], alone[cause], cause, strings.Join(names[cause], "; "))
	}
}
