package play

import "github.com/manaproof/manaproof/engine"

// Aliases is what a scenario calls some of its objects. An object with several goes by the first.
type Aliases map[engine.Identity]string

func (a Aliases) add(id engine.Identity, alias string) {
	if id != 0 && a[id] == "" {
		a[id] = alias
	}
}

// aliases returns those that have their objects by now.
func (r *Run) aliases() Aliases {
	known := Aliases{}
	for i, id := range r.identities {
		known.add(id, r.glossary.aliases[i])
	}
	return known
}
