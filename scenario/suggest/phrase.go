package suggest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// A game is a state with its cards, which can be put into a scenario's words.
type game struct {
	*engine.State
	db *engine.DB
}

func (g game) inspect(ref engine.Ref) engine.Object { return engine.Inspect(g.State, g.db, ref) }

func (g game) stack() []engine.Ref { return g.Zone(def.Stack, 0) }

func (g game) labelOf(o *engine.Object) label {
	l := label{o.Name, o.Owner, o.Zone}
	if o.Zone == def.Battlefield || o.Zone == def.Stack {
		l.player = o.Controller
	}
	if l.name == "" || o.Renamed != 0 {
		l.name = g.db.Name(o.Card)
	}
	return l
}

// name says in full which object or player is meant.
func (g game) name(ref engine.Ref) string {
	if p, ok := ref.Player(); ok {
		return players[p]
	}
	o := g.inspect(ref)
	l := g.labelOf(&o)
	if o.Zone == def.Battlefield && o.Is(def.Land) && g.hasTwinTurned(&o) {
		return strings.Replace(l.String(), `"`, map[bool]string{true: `tapped "`, false: `untapped "`}[o.Tapped], 1)
	}
	return l.String()
}

// offerer names what offers a way to cast, which may have left the zone where it did so.
func (g game) offerer(ref engine.Ref) string {
	if o := g.inspect(ref); o.Gone {
		return text.Quote(g.labelOf(&o).name)
	}
	return g.name(ref)
}

// hasTwinTurned reports whether a like permanent is tapped while this one is not, or the reverse.
func (g game) hasTwinTurned(o *engine.Object) bool {
	return slices.ContainsFunc(g.Zone(def.Battlefield, 0), func(ref engine.Ref) bool {
		twin := g.inspect(ref)
		return twin.Face == o.Face && twin.Controller == o.Controller && twin.Tapped != o.Tapped
	})
}

// own names an object that a player acts with, leaving out what goes without saying.
func (g game) own(p engine.Player, o *engine.Object, name string, usual def.Zone) string {
	l := g.labelOf(o)
	said := text.Quote(cmp.Or(name, l.name))
	if l.player != p {
		said = players[l.player] + "'s " + said
	}
	if l.zone != usual {
		said += " " + lang.Where(l.zone)
	}
	return said
}

// item is an option as an answer gives it.
func (g game) item(o engine.Option) string {
	switch {
	case o.Object == engine.NoRef:
		return engine.Describe(g.State, g.db, o)
	case o.Kind == engine.OptTrigger || o.Kind == engine.OptEffect:
		source := g.inspect(o.Object)
		l := g.labelOf(&source)
		l.zone = def.Battlefield // the source may have moved on
		options := g.Pending().Options
		same := slices.DeleteFunc(slices.Clone(options), func(other engine.Option) bool { return other.Object != o.Object })
		if o.Kind == engine.OptEffect && len(same) > 1 {
			return "ability " + strconv.Itoa(slices.Index(same, o)+1) + " of " + l.String()
		}
		return l.String()
	}
	return g.name(o.Object)
}

func (g game) items(choice engine.Choice) []string {
	items := make([]string, len(choice))
	for n, i := range choice {
		items[n] = g.item(g.Pending().Options[i])
	}
	return items
}

func list(items []string) string {
	if len(items) == 0 {
		return "nothing"
	}
	return strings.Join(items, ", ")
}

// brief says a run of like objects once, with their number.
func brief(step string) string {
	words := splitWords(step)
	for i := 0; i < len(words); i++ {
		n := 1
		for name, more := strings.CutSuffix(words[i], ","); more && name[0] == '"' && i+n < len(words) && strings.TrimSuffix(words[i+n], ",") == name; n++ {
			more = words[i+n] != name
		}
		if n > 2 && i > 0 && (words[i-1] == "with" || words[i-1] == "targeting" || strings.HasSuffix(words[i-1], ",")) {
			words = slices.Replace(words, i, i+n, strconv.Itoa(n), words[i+n-1])
		}
	}
	return strings.Join(words, " ")
}

// An action is a step under construction, with its verb as it stands after "can".
type action struct {
	start    string // the verb and its object
	using    []string
	x, modes string
	targets  []string // for each slot
	stacks   bool     // it puts a spell or an ability on the stack
	height   int      // of the stack before it
}

func (a action) String() string {
	said := a.start
	if len(a.using) > 0 {
		said += " using " + strings.Join(a.using, " and ")
	}
	if a.x != "" {
		said += " with X=" + a.x
	}
	if a.modes != "" {
		said += " choosing " + a.modes
	}
	if len(a.targets) > 0 {
		said += " targeting " + strings.Join(a.targets, " then ")
	}
	return said
}

// does is the step in which a player takes an action that is worded as after "can".
func does(p engine.Player, deed string) string {
	verb, rest, _ := strings.Cut(deed, " ")
	return players[p] + " " + verb + "s " + rest
}

// deedOf is the inverse of does. It is false for a step that only plays on.
func deedOf(step string) (p engine.Player, deed string, ok bool) {
	who, rest, _ := strings.Cut(step, " ")
	verb, rest, _ := strings.Cut(rest, " ")
	seat := slices.Index(players, who)
	return engine.Player(max(seat, 0)), strings.TrimSuffix(verb, "s") + " " + rest, seat >= 0
}

// actions words an option of the priority Request: once, or for a mana ability once for each mana that it can make.
func (g game) actions(o engine.Option) []action {
	p, object := g.Pending().Player, g.inspect(o.Object)
	a := action{stacks: o.Kind == engine.OptCast || o.Kind == engine.OptActivate, height: len(g.stack())}
	switch o.Kind {
	case engine.OptPlayLand, engine.OptCast:
		g.wordCast(&a, o, &object)
	case engine.OptMana:
		var ways []action
		for _, mana := range engine.ManaWays(g.State, g.db, o) {
			if mana.Total() > 0 {
				ways = append(ways, action{start: "tap " + g.own(p, &object, "", def.Battlefield) + " for " + mana.String(), height: a.height})
			}
		}
		if len(ways) > 0 && !engine.LeavesManaOpen(g.State, g.db, o) {
			return ways
		}
		fallthrough
	default:
		a.start = g.wordUse(o, &object)
	}
	return []action{a}
}

func (g game) wordCast(a *action, o engine.Option, object *engine.Object) {
	a.start = "cast "
	if o.Kind == engine.OptPlayLand {
		a.start = "play "
	}
	a.start += g.own(g.Pending().Player, object, g.db.Name(engine.FaceID(o.N)), def.Hand)
	if o.Kind == engine.OptPlayLand {
		return
	}
	if o.Way == 1 {
		a.start += " without paying its mana cost"
	}
	if o.Way > 1 || g.castsOtherwise(o) {
		for _, t := range engine.Terms(g.State, g.db, o) {
			a.using = append(a.using, t.Name(g.offerer))
		}
	}
}

// castsOtherwise reports whether an option casts a card as a prototype or fused, which are faces and not ways.
func (g game) castsOtherwise(o engine.Option) bool {
	face := g.db.ByID[o.N]
	return face.Role == def.Prototyped || face.Fused
}

func (g game) wordUse(o engine.Option, object *engine.Object) string {
	p, use := g.Pending().Player, engine.UseOf(g.State, g.db, o)
	name := g.own(p, object, "", def.Battlefield)
	switch door := engine.DoorOf(g.State, g.db, o); {
	case door != "":
		return "unlock " + text.Quote(door)
	case use.TurnsFaceUp:
		return "turn " + name + " face up"
	case use.Keyword != def.Keyword{} && use.Variant == "":
		return "use " + use.Keyword.String() + " of " + name
	case o.Kind == engine.OptSpecial:
		return "take the special action of " + name
	case len(engine.Abilities(g.State, g.db, object.Ref)) > 1:
		return "activate ability " + strconv.Itoa(int(o.N)) + " of " + name
	}
	return "activate " + name
}

// announces reports whether the waiting Request is for a clause of the action.
func (a *action) announces(g game) bool {
	req, stack := g.Pending(), g.stack()
	if !a.stacks || req == nil || len(stack) <= a.height || req.Source != stack[a.height] || req.Form != engine.Set {
		return false
	}
	return req.Reason == engine.Target || req.Reason == engine.XValue || req.Reason == engine.OptionalCost ||
		req.Reason == engine.Mode && a.modes == "" && len(a.targets) == 0
}

// with is the action with the clause that answers the waiting Request.
func (a action) with(g game, choice engine.Choice) action {
	switch req, items := g.Pending(), g.items(choice); req.Reason {
	case engine.Target:
		a.targets = append(slices.Clip(a.targets), list(items))
	case engine.XValue:
		a.x = items[0]
	case engine.Mode:
		if len(items) > 0 {
			a.modes = [...]string{"mode ", "modes "}[min(len(items)-1, 1)] + strings.Join(items, " and ")
		}
	default:
		t := engine.AskedTerm(g.State, g.db)
		if times := req.Options[choice[0]].N; times == 1 {
			a.using = append(slices.Clip(a.using), t.Name(g.offerer))
		} else if times > 1 {
			a.using = append(slices.Clip(a.using), t.Name(g.offerer)+" "+items[0]+" times")
		}
	}
	return a
}

// declarations words an attack or a block: one deed for each thing that is attacked or blocked.
func (g game) declarations(options []engine.Option) (deeds []string) {
	p := g.Pending().Player
	for i, o := range options {
		if slices.ContainsFunc(options[:i], func(earlier engine.Option) bool { return earlier.Other == o.Other }) {
			continue
		}
		var creatures []string
		for _, each := range options[i:] {
			if each.Other == o.Other {
				creatures = append(creatures, g.own(p, new(g.inspect(each.Object)), "", def.Battlefield))
			}
		}
		verb := "block " + g.name(o.Other)
		if o.Kind == engine.OptAttack {
			if verb = "attack " + g.name(o.Other); g.Seats() == lang.FewestPlayers && o.Other.IsPlayer() {
				verb = "attack"
			}
		}
		deeds = append(deeds, verb+" with "+list(creatures))
	}
	return deeds
}

func answering(reason engine.Reason, items []string) string {
	return `answer "` + reason.String() + `" with ` + list(items)
}
