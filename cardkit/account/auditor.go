// Package account checks that every printed name of a set is recorded exactly once, and that each block
// agrees with what is printed: by the Oracle extract where one is at hand, and otherwise by the set's list.
package account

import (
	"cmp"
	"errors"
	"io/fs"
	"sync"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/resources"
)

// An Auditor checks the sets and blocks of a pool. It reads each extract and list once, when first needed.
// Goroutines may share it. Its methods return an error only for an extract that is there and can't be read.
type Auditor struct {
	Pool      *cards.Pool
	Resources resources.Dir   // "" for none
	Oracle    *oracle.Extract // if set, it is used in place of Resources

	mu       sync.Mutex
	extracts map[string]opened
	lists    map[*cards.Set]*List
}

type opened struct {
	extract *oracle.Extract
	err     error
}

// everyCard names the extract of all sets.
const everyCard = "all"

// Extract returns the extract that a set is compared with, or nil if none is at hand.
func (a *Auditor) Extract(set string) (*oracle.Extract, error) {
	if a.Oracle != nil || a.Resources == "" {
		return a.Oracle, nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	o, ok := a.extracts[set]
	if !ok {
		if o.extract, o.err = oracle.Open(a.Resources, set); errors.Is(o.err, fs.ErrNotExist) {
			o = opened{}
		}
		if a.extracts == nil {
			a.extracts = map[string]opened{}
		}
		a.extracts[set] = o
	}
	return o.extract, o.err
}

// Printed finds a card in the extract of the set given (which may be ""), then in those of the pool's other sets,
// then in the extract of every card. A card of that full name comes before one with a face of that name. It returns nil if none has it.
func (a *Auditor) Printed(name, set string) (*oracle.Card, error) {
	sets := []string{set}
	for _, other := range a.Pool.Sets {
		sets = append(sets, other.Name)
	}
	var byFace *oracle.Card
	for _, set := range append(sets, everyCard) {
		if set == "" {
			continue
		}
		extract, err := a.Extract(set)
		if err != nil {
			return nil, err
		}
		if extract == nil {
			continue
		}
		card, ok := extract.Lookup(name)
		if ok && cards.SameName(card.Name, name) {
			return card, nil
		}
		byFace = cmp.Or(byFace, card)
	}
	return byFace, nil
}

// List returns a set's list, or nil if it has none.
func (a *Auditor) List(set *cards.Set) *List {
	a.mu.Lock()
	defer a.mu.Unlock()
	list, ok := a.lists[set]
	if !ok {
		if a.lists == nil {
			a.lists = map[*cards.Set]*List{}
		}
		list = readList(set)
		a.lists[set] = list
	}
	return list
}

// PrintedNames lists the names in the extracts that have been read so far.
func (a *Auditor) PrintedNames() []string {
	if a.Oracle != nil {
		return a.Oracle.Names()
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	var names []string
	for _, o := range a.extracts {
		if o.extract != nil {
			names = append(names, o.extract.Names()...)
		}
	}
	return names
}
