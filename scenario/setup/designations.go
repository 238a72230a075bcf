package setup

import (
	"cmp"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// Designated is one entry of a designations key: all that a player or permanent has of one kind.
type Designated struct {
	Kind def.Designation
	Has  []engine.Designation
}

// DesignationOf is the designation that a step speaks of.
func DesignationOf(c *lang.Command) engine.Designation {
	kind, _ := def.DesignationNamed(c.Words[0].Key) // the phrase supplies the word
	if kind.Spec().Personal {
		return engine.Designation{Kind: kind, By: c.Player}
	}
	return engine.Designation{Kind: kind, N: c.N}
}

func (l *loader) designations(p pair, on def.Things) (list []Designated) {
	var names []string
	for _, spec := range def.Designations {
		if spec.On == on {
			names = append(names, spec.Name)
		}
	}
	for _, entry := range l.pairs(p.value, p.name, names) {
		kind, _ := def.DesignationNamed(entry.name)
		list = append(list, Designated{kind, l.designation(kind, entry.value)})
	}
	if len(list) == 0 {
		l.fail(p.key, "designations names none")
	}
	return list
}

func (l *loader) designation(kind def.Designation, value *yaml.Node) (has []engine.Designation) {
	switch spec := kind.Spec(); {
	case spec.Personal:
		for _, n := range l.items(value, spec.Name) {
			has = append(has, engine.Designation{Kind: kind, By: l.who(n)})
		}
	case kind == def.Room:
		name := l.word(value, spec.Name)
		if has = append(has, engine.Designation{Kind: kind, N: def.RoomNamed(name.Key)}); has[0].N == 0 {
			l.fail(value, "no dungeon has a room named %q", name.Text)
		}
	case spec.Most > 0:
		d := engine.Designation{Kind: kind, N: *l.number(value, spec.Name, 0)}
		if l.check(value, checkDesignation(d)); d.N > 0 {
			has = append(has, d)
		}
	case *l.boolean(value, spec.Name):
		has = append(has, engine.Designation{Kind: kind})
	}
	return has
}

func checkDesignation(d engine.Designation) *lang.Error {
	if most := d.Kind.Spec().Most; d.N > most {
		return lang.Errorf(lang.Span{}, "%s is at most %d", d.Kind, most)
	}
	return nil
}

// give adds a designation to a player's or an object's list. Old lists stay as they are, since they may be shared.
func (p *Position) give(list *[]engine.Designation, d engine.Designation) *lang.Error {
	without := func(from *[]engine.Designation) {
		*from = slices.DeleteFunc(slices.Clone(*from), func(old engine.Designation) bool { return old.Kind == d.Kind && old.By == d.By })
	}
	if d.Kind.Spec().Sole {
		for i := range p.game.Players {
			without(&p.game.Players[i].Designations)
		}
		for _, o := range p.objects {
			without(&o.Designations)
		}
	}
	if without(list); d.N > 0 || d.Kind.Spec().Most == 0 {
		*list = append(*list, d)
	}
	return checkDesignation(d)
}

func (p *Position) setDesignations(list *[]engine.Designation, given []Designated) {
	for _, g := range given {
		*list = slices.DeleteFunc(slices.Clone(*list), func(old engine.Designation) bool { return old.Kind == g.Kind })
		for _, d := range g.Has {
			_ = p.give(list, d) // the loader has checked it
		}
	}
}

// setQuality makes "O is QUALITY" true, for the qualities that a position can state.
func (p *Position) setQuality(o *Object, words []lang.Word) *lang.Error {
	qualities, err := p.words.Qualities(words)
	for _, q := range qualities {
		switch kind, named := def.DesignationNamed(q.Text); {
		case q.Text == "face down":
			o.FaceDown = true
		case named && kind.Spec().On != o.Zone.Holds():
			return lang.Errorf(words[0].Span, "what is %s can't be %q", lang.Where(o.Zone), q.Text)
		case q.Text == vocab.PhasedOut:
			o.PhasedOut = true
		case q.Text == vocab.Transformed:
			err = cmp.Or(err, p.turnTo(o, q.Text, def.Back, def.ModalBack))
		case q.Text == vocab.Flipped:
			err = cmp.Or(err, p.turnTo(o, q.Text, def.Flipped))
		case named && kind.Spec().Most == 0:
			d := engine.Designation{Kind: kind}
			if kind == def.Goaded {
				d.By = (o.Controller + 1) % engine.Player(len(p.Names))
			} else if kind.Spec().Personal {
				d.By = o.Controller
			}
			err = p.give(&o.Designations, d)
		default:
			return lang.Errorf(words[0].Span, "Given can't make a permanent %q: that can only be checked, with Then", q.Text)
		}
	}
	return err
}
