package scenario

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/play"
)

// CardList is the folded names of the cards that another engine has.
type CardList map[string]bool

// ReadCardList reads a file with one name on each line. Names that we don't know are no fault.
func ReadCardList(path string) (CardList, error) {
	content, err := text.ReadFile(path, text.MaxSize)
	if err != nil {
		return nil, err
	}
	list := CardList{}
	for line := range strings.Lines(content) {
		if name := text.Fold(line); name != "" && name[0] != '#' {
			list[name] = true
		}
	}
	if len(list) == 0 {
		return nil, diag.New(path, 0, "this list names no card")
	}
	return list, nil
}

func (l CardList) lacks(card *def.Card) bool {
	return !l[text.Fold(card.Name())] && !l[text.Fold(card.Faces[0].Name)]
}

// portable is the filter for a selection's RealCards and Cards. It keeps a scenario that doesn't compile, so that it fails.
func (s *Suite) portable(sel Selection) func(*feature.Scenario) bool {
	env := &play.Env{Pool: s.Pool, ReadFile: s.Env.ReadFile, Steps: s.Env.Steps}
	return func(sc *feature.Scenario) bool {
		c, err := play.Compile(env, &sc.Scenario)
		return err != nil || !c.HasFixtures() && (sel.Cards == nil || !slices.ContainsFunc(c.Cards(), sel.Cards.lacks))
	}
}
