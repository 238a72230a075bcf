package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// question says what the game is waiting for.
func (g *game) question() string {
	req := g.req
	switch {
	case req == nil:
		return "the game is over: " + g.outcome()
	case req.Reason == engine.Priority && req.Decider == req.Player:
		return g.name(req.Player) + " has priority"
	}
	s := g.name(req.Player) + ` is asked "` + req.Reason.String() + `"`
	if req.Source != engine.NoRef {
		s += " for " + g.describe(req.Source)
	}
	if req.Decider != req.Player {
		s += ", and " + g.name(req.Decider) + " decides"
	}
	return s
}

func (g *game) bounds() string {
	if g.req.Min == g.req.Max {
		return "exactly " + itoa(g.req.Min)
	}
	return "from " + itoa(g.req.Min) + " to " + itoa(g.req.Max)
}

// optionText writes an option as an answer would.
func (g *game) optionText(o engine.Option) string {
	switch o.Kind {
	case engine.OptNumber:
		return itoa(o.N)
	case engine.OptColor:
		return def.ManaType(o.N).String()
	case engine.OptSubtype:
		return `"` + g.db.SubtypeName(def.Subtype(o.N)) + `"`
	case engine.OptCounter:
		return `"` + g.db.CounterName(def.Counter(o.N)) + `"`
	case engine.OptName:
		return text.Quote(g.db.Name(engine.FaceID(o.N)))
	}
	if o.Object == engine.NoRef {
		return o.Kind.String()
	}
	return g.describe(o.Object)
}

// firstOptions words as many of the waiting Request's options as a message would list.
func (g *game) firstOptions() (words []string) {
	if g.req == nil {
		return nil
	}
	for _, o := range g.req.Options[:min(len(g.req.Options), mostListed)] {
		if o.Kind < engine.OptDone {
			words = append(words, g.named(engine.Describe(g.s, g.db, o)))
		} else {
			words = append(words, g.optionText(o))
		}
	}
	return words
}

func (g *game) optionList() string { return g.listOptions(g.listed()) }

func (g *game) listOptions(options []engine.Option) string {
	if n := len(options); n > mostListed && options[0].Kind == engine.OptNumber && int(options[n-1].N-options[0].N) == n-1 {
		return itoa(options[0].N) + " to " + itoa(options[n-1].N)
	}
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = g.optionText(o)
	}
	return listOf(names, "nothing")
}

func (g *game) describeChoice(choice engine.Choice) string {
	picks := make([]string, len(choice))
	for n, i := range choice {
		picks[n] = g.named(engine.Describe(g.s, g.db, g.req.Options[i]))
	}
	if s := listOf(picks, "nothing"); g.req.Reason == engine.Priority || g.req.Forced() {
		return s
	}
	return listOf(picks, "nothing") + " (out of " + g.optionList() + ")"
}

func (g *game) payers() string {
	var names []string
	for _, ref := range g.payingObjects() {
		names = append(names, text.Quote(g.nameOf(new(g.inspect(ref)))))
	}
	return listOf(names, "…")
}

// suggestion is a step that would answer the waiting Request.
func (g *game) suggestion() string {
	req, who := g.req, g.name(g.req.Player)
	switch o := req.Options[len(req.Options)-1]; {
	case req.Reason == engine.PayMana:
		return who + " pays with " + g.payers()
	case o.Kind == engine.OptAttack || o.Kind == engine.OptBlock:
		return g.suggestDeclaration()
	}
	return who + ` answers "` + req.Reason.String() + `" with ` + listOf(g.someAnswer(), "nothing")
}

func (g *game) suggestDeclaration() string {
	c := g.fork()
	defer c.release()
	var creatures []string
	var first engine.Option
	for more := true; more && (len(creatures) == 0 || c.offered(engine.OptDone) < 0); more = c.continues() {
		i := slices.IndexFunc(c.req.Options, func(o engine.Option) bool { return o.Kind != engine.OptDone })
		// Where declining is illegal, a creature that is enough by itself makes the shortest line.
		if c.offered(engine.OptDone) < 0 {
			i = max(i, slices.IndexFunc(c.req.Options, func(o engine.Option) bool { return len(engine.WhyNotDeclare(g.s, g.db, []engine.Option{o})) == 0 }))
		}
		if len(creatures) == 0 {
			first = c.req.Options[i]
		}
		if creatures = append(creatures, c.describe(c.req.Options[i].Object)); c.take(i) != nil {
			break
		}
	}
	if first.Kind == engine.OptBlock {
		return g.name(g.req.Player) + " blocks " + g.describe(first.Other) + " with " + strings.Join(creatures, ", ")
	}
	if g.soleOpponent(g.req.Player) == engine.NoPlayer {
		return g.name(g.req.Player) + " attacks " + g.describe(first.Other) + " with " + strings.Join(creatures, ", ")
	}
	return g.name(g.req.Player) + " attacks with " + strings.Join(creatures, ", ")
}

// someAnswer is the items of one legal answer, found by playing the decision through on a copy.
func (g *game) someAnswer() []string {
	var items []string
	if req := g.req; req.Form == engine.Set {
		for _, o := range req.Options[:min(max(req.Min, 1), req.Max)] {
			items = append(items, g.optionText(o))
		}
		return items
	}
	c := g.fork()
	defer c.release()
	for more := true; more; more = c.continues() {
		i := 0
		if c.req.Options[0].Kind == engine.OptDone && len(items) == 0 && len(c.req.Options) > 1 {
			i = 1
		}
		switch o := c.req.Options[i]; {
		case c.req.Form == engine.Shares:
			items = append(items, itoa(o.N)+" to "+c.describe(c.req.Subject))
		case o.Kind != engine.OptDone:
			items = append(items, c.optionText(o))
		}
		if c.take(i) != nil {
			break
		}
	}
	return items
}

// noteRequest adds the waiting Request's options and the line that would answer it.
func (g *game) noteRequest(f *fault) *fault {
	if g.req == nil || g.req.Reason == engine.Priority || g.run.options.Quiet || g.seen != nil {
		return f
	}
	switch g.req.Form {
	case engine.Set:
		f.notef("Options (%s): %s", g.bounds(), g.optionList())
	case engine.Shares:
		f.notef("Divide %d among: %s", g.req.Total, g.optionList())
	default:
		f.notef("Options: %s", g.optionList())
	}
	return f.suggest(here, lang.When, "To answer it, add a line such as: When", g.suggestion())
}

func (g *game) unanswered() *fault {
	f := g.noteRequest(faultf(Unscripted, lang.Span{}, "%s, and the scenario neither answers nor checks it", g.question()))
	if g.checked {
		f.Message = g.question() + ", and play can't go on until it is answered"
		return f
	}
	return f.suggest(here, lang.Then, "To check the game while it waits, add: Then", fmt.Sprintf("%s is asked %q", g.name(g.req.Player), g.req.Reason))
}

func (g *game) notAsked(class Class, s *step) *fault {
	f := faultf(class, lang.Span{}, "%s is not being asked %q: %s", g.name(s.Player), s.Reason, g.question())
	if g.run.forced[s.Player].has(s.Reason) {
		f.notef("A %q Request did come, but it had one legal answer, or only interchangeable ones, so the game did not wait.", s.Reason)
		if !s.Trial && s.Op == lang.Answer {
			f.notef("That answer may be given anyway, but this is not it.")
		}
	} else if g.req != nil && g.req.Reason == engine.Priority && len(g.stack()) > 0 {
		f.suggest(here, lang.When, "The stack is "+g.stackList()+". To let it resolve first, add: When", "the stack resolves")
	}
	return g.noteRequest(f)
}
