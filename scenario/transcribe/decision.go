package transcribe

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/lang"
)

// A decision is one whole answer, however many Requests it took, in a scenario's words. One without a Reason is a concession.
type decision struct {
	engine.Question
	when          moment
	active        engine.Player
	height        int // of the stack
	place         int // of its Source on the stack, or -1
	seats, inGame int
	obvious       bool // a scenario gives this answer by itself

	kind    engine.OptionKind // of the last pick
	items   []string
	against []string // for each attacker or blocker among the items
	action  string   // at priority: the step, without its clauses
	ways    []def.Mana
	first   int // the first option picked

	lines []string // as a saved log has it
	print uint64   // at priority: the game's fingerprint
	using []string // the ways to cast that it settles
	life  int32    // what it says is paid for Phyrexian symbols
}

// A notebook takes down the decisions of a game while it is followed.
type notebook struct {
	*Scribe
	position  *engine.Position
	decisions []decision
	// For the decision that is open: what its first Request offered, and what has been picked.
	offered, opposed, taken []engine.Ref
}

func (n *notebook) note(s *engine.State, made invariant.Move) {
	if made.Concedes() {
		n.decisions = append(n.decisions, decision{Question: engine.Question{Player: made.Leaver}, place: -1, lines: []string{gamelog.FormatAction(made.Action(s, n.db))}})
		return
	}
	req, choice, stack := s.Pending(), made.Choice, s.Zone(def.Stack, 0)
	if req.Piece == 0 || req.Reason == engine.PayMana || len(n.decisions) == 0 || n.decisions[len(n.decisions)-1].Reason == 0 {
		n.decisions = append(n.decisions, decision{Question: req.Question, when: now(s), active: s.Active(), height: len(stack),
			place: slices.Index(stack, req.Source), obvious: true, seats: s.Seats(), inGame: bits.OnesCount8(uint8(s.InGame()))})
		n.offered, n.opposed, n.taken = slices.Clone(req.Among), nil, nil
		for _, o := range req.Options {
			n.offered, n.opposed = append(n.offered, o.Object), append(n.opposed, o.Other)
		}
	}
	d := &n.decisions[len(n.decisions)-1]
	if req.Reason == engine.Priority || !req.Forced() {
		d.lines = append(d.lines, gamelog.FormatAction(engine.ActionOf(s, n.db, choice)))
	}
	d.obvious = d.obvious && n.isObvious(s, choice)
	for _, i := range choice {
		o := req.Options[i]
		if d.kind, d.first = o.Kind, i; req.Reason == engine.Priority {
			d.print, d.action = n.fingerprint(s, true), players[req.Player]+" "+n.action(s, o, d)
		} else if req.Reason == engine.OptionalCost {
			n.noteCost(s, o.N, d)
		} else if item := n.item(s, o); item != "" {
			d.items = append(d.items, item)
		}
		if o.Other != engine.NoRef {
			d.against = append(d.against, n.name(s, o.Other, n.opposed))
		}
	}
}

// isObvious reports whether the choice is the first options, where the others are no different.
func (n *notebook) isObvious(s *engine.State, choice engine.Choice) bool {
	req := s.Pending()
	for i, pick := range choice {
		if pick != i {
			return req.Forced()
		}
	}
	return req.Forced() || req.Reason == engine.OrderCards && req.Zone == def.Graveyard ||
		req.Min == req.Max && !slices.ContainsFunc(req.Options[1:], func(o engine.Option) bool {
			return o.Object == engine.NoRef || !engine.Interchangeable(s, n.db, req.Options[0], o)
		})
}

func (n *notebook) action(s *engine.State, o engine.Option, d *decision) string {
	if o.Kind == engine.OptPass {
		return "passes priority"
	}
	var rivals []engine.Ref
	abilities := 0
	for _, other := range s.Pending().Options {
		activating := o.Kind == engine.OptActivate && other.Kind == engine.OptMana
		if other.Kind == o.Kind || activating {
			if rivals = append(rivals, other.Object); other.Object == o.Object {
				abilities++
			}
		}
	}
	name := n.name(s, o.Object, rivals)
	switch o.Kind {
	case engine.OptSpecial:
		return "takes the special action of " + name
	case engine.OptPlayLand, engine.OptCast:
		if face := engine.FaceID(o.N); len(n.db.Faces(n.db.CardOf(face))) > 1 {
			name = text.Quote(n.db.Name(face))
		}
		for _, t := range engine.Terms(s, n.db, o) {
			if o.Way > 1 {
				d.using = append(d.using, n.term(s, &t))
			}
		}
		if o.Kind == engine.OptPlayLand {
			return "plays " + name
		}
		return "casts " + name + map[uint8]string{1: " without paying its mana cost"}[o.Way]
	case engine.OptMana:
		if d.ways = engine.ManaWays(s, n.db, o); len(d.ways) > 0 && d.ways[0].Total() > 0 && !engine.LeavesManaOpen(s, n.db, o) {
			return "taps " + name
		}
		d.ways = nil
	}
	if abilities > 1 || o.N > 1 {
		name = "ability " + strconv.Itoa(int(o.N)) + " of " + name
	}
	return "activates " + name
}

// item is a pick as an answer names it, or "" for one that only ends the decision.
func (n *notebook) item(s *engine.State, o engine.Option) string {
	switch req := s.Pending(); {
	case o.Kind == engine.OptDone, o.Kind == engine.OptPayPool, o.Kind == engine.OptPayAuto, o.Kind == engine.OptSpend:
		return ""
	case req.Form == engine.Shares:
		if o.N == 0 && req.Total > 0 {
			return ""
		}
		return strconv.Itoa(int(o.N)) + " to " + n.take(s, req.Subject)
	case o.Object == engine.NoRef:
		return engine.Describe(s, n.db, o)
	case o.Kind == engine.OptTrigger:
		return n.name(s, o.Object, n.offered)
	}
	return n.take(s, o.Object)
}

func (n *notebook) take(s *engine.State, r engine.Ref) string {
	rivals := slices.DeleteFunc(slices.Clone(n.offered), func(other engine.Ref) bool { return other != r && slices.Contains(n.taken, other) })
	n.taken = append(n.taken, r)
	return n.name(s, r, rivals)
}

// name is the plainest words that pick an object out from its rivals, or its bare name if none do.
func (n *notebook) name(s *engine.State, r engine.Ref, rivals []engine.Ref) string {
	if p, ok := r.Player(); ok {
		return players[p]
	}
	nameOf := func(o *engine.Object) string { return cmp.Or(o.Name, n.db.Name(o.Card)) }
	o := engine.Inspect(s, n.db, r)
	bare := lang.Named(lang.Word{Text: nameOf(&o)})
	tapping := lang.Untapped
	if o.Tapped {
		tapping = lang.Tapped
	}
	whose, turned, both, where := bare, bare, bare, bare
	whose.Player, turned.Tapping, both.Player, both.Tapping, where.Zone = o.Controller, tapping, o.Controller, tapping, o.Zone
	for _, it := range [...]lang.Item{bare, whose, turned, both, where} {
		fitting := slices.DeleteFunc(slices.Clone(rivals), func(rival engine.Ref) bool {
			if _, isPlayer := rival.Player(); isPlayer || rival == engine.NoRef {
				return true
			}
			other := engine.Inspect(s, n.db, rival)
			return nameOf(&other) != it.Text || it.Player != engine.NoPlayer && other.Controller != it.Player ||
				!it.Tapping.Admits(other.Tapped) || it.Zone != def.Nowhere && other.Zone != it.Zone
		})
		if len(fitting) > 0 && fitting[0] == r && !slices.ContainsFunc(fitting, func(rival engine.Ref) bool { return !engine.Alike(s, n.db, r, rival) }) {
			return it.Format(players)
		}
	}
	if n.position != nil && o.Identity > 0 && int(o.Identity) <= len(n.position.Objects) {
		return text.Quote(n.aliasOf(n.position, o.Identity))
	}
	return bare.Format(players)
}

// term is a way to cast, as a step names it.
func (n *notebook) term(s *engine.State, t *engine.Term) string {
	name := t.Name(func(r engine.Ref) string { return n.name(s, r, nil) })
	if t.Keyword != (def.Keyword{}) && t.Mana.Exists {
		name += " " + t.Mana.String()
	}
	return name
}

// noteCost notes how often an optional cost is paid, both as an answer and as a part of the action's clauses.
func (n *notebook) noteCost(s *engine.State, times int32, d *decision) {
	t := engine.AskedTerm(s, n.db)
	d.items, d.life = append(d.items, strconv.Itoa(int(times))), times*t.Life
	switch {
	case t.Kind == engine.EitherSymbol || times == 0:
	case times == 1:
		d.using = append(d.using, n.term(s, &t))
	default:
		d.using = append(d.using, n.term(s, &t)+" "+d.items[0]+" times")
	}
}
