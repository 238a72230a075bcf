package cards

import (
	"slices"

	"github.com/manaproof/manaproof/cardkit/english"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
)

//go:generate go run ./internal/ship

// casualSets hold no card of their own for tournaments, and their words need not mean what the rules say (CR 100.7).
var casualSets = []string{"cmb1", "cmb2", "da1", "hho", "ugl", "unh", "unk", "ust"}

// CompileExtract compiles every card of an extract, for WriteCompiled. Of two spellings of one name it takes the first.
func CompileExtract(extract *oracle.Extract) (compiled []CompiledCard, unplayable []Unplayable) {
	var printed []*oracle.Card
	taken := map[string]bool{fillerKey: true}
	for i := range extract.Cards {
		card := &extract.Cards[i]
		switch {
		case taken[Key(card.Name)]:
		case slices.Contains(casualSets, card.Set):
			unplayable = append(unplayable, Unplayable{card.Name, "a joke or playtest card, which the rules may not cover"})
		default:
			printed = append(printed, card)
		}
		taken[Key(card.Name)] = true
	}
	var blocks []*Entry
	var sources []string
	for _, r := range english.CompileAll(printed) {
		if r.Block == "" {
			unplayable = append(unplayable, Unplayable{r.Name, r.Blocker()})
		} else {
			blocks, sources = append(blocks, &Entry{Block: syntax.Split("", r.Block, 1).Blocks[0]}), append(sources, r.Block)
		}
	}
	for i, e := range newLayer(nil, blocks).entries {
		if at := slices.IndexFunc(e.clashes, func(c clash) bool { return !c.first }); at >= 0 {
			unplayable = append(unplayable, Unplayable{e.Name, "a name that " + e.clashes[at].other.Name + " has too"})
		} else {
			compiled = append(compiled, CompiledCard{Block: sources[i]})
		}
	}
	return compiled, unplayable
}
