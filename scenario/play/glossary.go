package play

import (
	"maps"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// glossary is what each name in a scenario means.
type glossary struct {
	words      *vocab.Vocabulary
	position   *setup.Position
	meanings   map[string]meaning // by folded name
	aliases    []string
	identities []engine.Identity // of each alias; 0 until a check gives it one
}

// meaning is a name of the pool, or else an alias.
type meaning struct {
	name  *vocab.Name
	alias int
}

func (gl *glossary) clone() glossary {
	return glossary{gl.words, gl.position, maps.Clone(gl.meanings), slices.Clone(gl.aliases), slices.Clone(gl.identities)}
}

func (gl *glossary) addAlias(w lang.Word, id engine.Identity) {
	gl.meanings[w.Key] = meaning{alias: len(gl.aliases)}
	gl.aliases, gl.identities = append(gl.aliases, w.Text), append(gl.identities, id)
}

func (gl *glossary) isAlias(key string) bool {
	m, ok := gl.meanings[key]
	return ok && m.name == nil
}

func (gl *glossary) learn(it *lang.Item) *fault {
	if _, known := gl.meanings[it.Key]; known || it.Kind != lang.ObjectItem {
		return nil
	}
	name, err := gl.words.Name(it.Word, gl.aliases...)
	if err == nil {
		gl.meanings[it.Key] = meaning{name: name}
	}
	return bad(err)
}

func (gl *glossary) resolveAnswer(reason engine.Reason, items []lang.Item) *fault {
	for i := range items {
		var f *fault
		switch it := &items[i]; reason {
		case engine.Type:
			f = bad(gl.words.CheckType(it.Word))
		case engine.Name:
			_, err := gl.words.Name(it.Word)
			f = bad(err)
		default:
			f = gl.learn(it)
		}
		if f != nil {
			return f
		}
	}
	return nil
}

// resolve checks every word of a When or a Then.
func (gl *glossary) resolve(s *step) *fault {
	if s.Op == lang.Answer || s.Op == lang.AskedOptions {
		return gl.resolveAnswer(s.Reason, s.List)
	}
	for it := range s.Items() {
		if f := gl.learn(it); f != nil {
			return f
		}
	}
	for i := range s.Cards {
		if c := &s.Cards[i]; s.Not {
			if c.Counted || c.Alias.Key != "" {
				return faultf(BadScenario, c.Span, `"does not" means none at all, so it takes no number or alias`)
			}
			c.Count, c.Counted = 0, true
		}
		if f := gl.resolveCards(&s.Cards[i], s.Zone); f != nil {
			return f
		}
		if c := &s.Cards[i]; s.Op != lang.HasOnTop && s.Op != lang.LibraryIs && slices.ContainsFunc(s.Cards[:i], func(other lang.Cards) bool { return countedTwice(c, &other) }) {
			return faultf(BadScenario, c.Span, "%q is listed twice, and in a check a number counts all of them", c.Text).notef("List it once, with the total.")
		}
	}
	if len(s.PayWith) > maxPayers {
		return faultf(BadScenario, s.PayWith[maxPayers].Span, "too many permanents to pay with: the limit is %d", maxPayers)
	}
	var err *lang.Error
	switch s.Op {
	case lang.HasCounters, lang.PlayerHasCounters:
		s.counter, err = gl.words.Counter(s.Words[0])
	case lang.ControlsCount:
		s.qualities, err = gl.words.Counted(s.Words)
	case lang.HasKeyword, lang.PlayerHasKeyword:
		s.keyword, err = gl.words.Keyword(s.Words)
	case lang.IsQuality:
		if s.qualities, err = gl.words.Qualities(s.Words); s.Not && len(s.qualities) > 1 {
			err = lang.Errorf(s.Words[1].Span, `"is not" takes one quality at a time, or it would pass when only one is missing`)
		}
	}
	if s.declares() != 0 {
		s.parts = []*step{s}
	}
	return bad(err)
}

// countedTwice reports whether two items of a check would count the same objects, which in a Given add up.
func countedTwice(a, b *lang.Cards) bool {
	return (a.Counted || b.Counted) && a.Alias.Key == "" && b.Alias.Key == "" && sameItem(&a.Item, &b.Item)
}

func (gl *glossary) resolveCards(c *lang.Cards, zone def.Zone) *fault {
	if c.Tapping != lang.Either && zone != def.Battlefield {
		return notAPermanent(c.Span, zone)
	}
	if f := gl.learn(&c.Item); f != nil || c.Alias.Key == "" || gl.isAlias(c.Alias.Key) {
		return f
	}
	if _, taken := gl.meanings[c.Alias.Key]; taken || gl.position.Holds(c.Alias, nil) {
		return faultf(BadScenario, c.Alias.Span, "the alias %q is already used as a card's name", c.Alias.Text)
	}
	gl.addAlias(c.Alias, 0)
	return nil
}

func notAPermanent(at lang.Span, zone def.Zone) *fault {
	return faultf(BadScenario, at, "only a permanent is tapped or untapped, not a card %s", lang.Where(zone))
}
