package lang

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

const (
	aPlayer = "a player"
	aName   = "a name in double quotes"
	aNumber = "a number"
)

// slotReader returns what reads the slot with this name, or nil for a literal word.
func slotReader(name string) func(*parser) bool {
	switch name {
	case "P":
		return (*parser).playerSlot
	case "PLAYERS":
		return (*parser).seating
	case "DECKS":
		return (*parser).deckFiles
	case "O":
		return (*parser).objectSlot
	case "DEFENDER":
		return func(p *parser) bool { return p.target(&p.cmd.Second) }
	case "OBJECTS":
		return func(p *parser) bool { return p.list(&p.cmd.List, (*parser).object) }
	case "PERMANENTS":
		return func(p *parser) bool { return p.list(&p.cmd.PayWith, (*parser).object) }
	case "CARDS":
		return (*parser).cards
	case "N":
		return (*parser).amountSlot
	case "N/N":
		return (*parser).size
	case "SEED":
		return (*parser).seed
	case "STEP":
		return (*parser).turnStep
	case "ZONE":
		return func(p *parser) bool { return p.ownZone(&p.cmd.Zone) }
	case "her":
		return (*parser).pronoun
	case "MANA":
		return (*parser).mana
	case "KIND":
		return func(p *parser) bool { return p.freeWord("a kind of counter") }
	case "KEYWORD":
		return (*parser).keyword
	case "QUALITY":
		return (*parser).quality
	case `"FILE"`, `"NAME"`:
		return (*parser).quoted
	case `"REASON"`:
		return (*parser).reason
	case "ANSWER", "OPTIONS":
		return (*parser).answer
	case "CLAUSES":
		return (*parser).clauses
	case "LOSS":
		return (*parser).loss
	}
	return nil
}

func (p *parser) player(into *engine.Player) bool {
	// The longer name is tried first, so that one may begin with the other.
	best, end := engine.NoPlayer, p.at
	for seat, key := range p.keys[:len(p.players)] {
		n := 0
		for w := range strings.SplitSeq(key, " ") {
			if t := p.ahead(n); t.kind != wordToken || t.Key != w {
				n = 0
				break
			}
			n++
		}
		if p.at+n > end {
			best, end = engine.Player(seat), p.at+n
		}
	}
	if best == engine.NoPlayer {
		return p.want(aPlayer)
	}
	*into, p.at = best, end
	return true
}

func (p *parser) playerSlot() bool {
	if p.seen.player {
		return p.player(&p.cmd.Other)
	}
	p.seen.player = true
	return p.player(&p.cmd.Player)
}

func (p *parser) objectSlot() bool {
	if p.seen.object {
		return p.object(&p.cmd.Second)
	}
	p.seen.object = true
	if p.kind == Then && p.cmd.Op.describesObject() && p.peek().Key == "one" && !p.ahead(1).is("'s") {
		p.cmd.One = p.word("one")
	}
	return p.object(&p.cmd.Object)
}

func isNumeral(s string) bool {
	s = strings.TrimPrefix(s, "-")
	return s != "" && strings.Trim(s, "0123456789") == ""
}

// Number reads a whole number in decimal, of at most MaxNumber either way.
func Number(w Word) (int32, *Error) {
	if !isNumeral(w.Key) {
		return 0, Errorf(w.Span, "%q is not a whole number", clip(w.Text))
	}
	n, err := strconv.ParseInt(w.Key, 10, 32)
	if err != nil || n > MaxNumber || n < -MaxNumber {
		return 0, Errorf(w.Span, "%s is too large: the limit is %d", clip(w.Text), MaxNumber)
	}
	return int32(n), nil
}

func (p *parser) number(into *int32) bool {
	t := p.peek()
	if t.kind != wordToken || !isNumeral(t.Key) {
		return p.want(aNumber)
	}
	n, err := Number(t.Word)
	if err != nil {
		return p.refuse(err)
	}
	*into = n
	p.at++
	return true
}

// amount reads a number that is not negative, or "no".
func (p *parser) amount(into *int32) bool {
	t := p.peek()
	if p.word("no") {
		*into = 0
		return true
	}
	return p.number(into) && (*into >= 0 || p.refuse(Errorf(t.Span, "%s can't be negative here", t.Text)))
}

func (p *parser) amountSlot() bool {
	t := p.peek()
	switch p.cmd.Op {
	case HasLife:
		return p.word("no") || p.number(&p.cmd.N)
	case NextRoll:
		return p.number(&p.cmd.N) && (p.cmd.N > 0 || p.refuse(Errorf(t.Span, "a die counts from 1")))
	case ItIsTurn, AdvanceToTurn, PlayAtRandom:
		return p.number(&p.cmd.N) && (p.cmd.N > 0 || p.refuse(Errorf(t.Span, "turns count from 1")))
	}
	return p.amount(&p.cmd.N)
}

func (p *parser) seed() bool {
	t := p.peek()
	if t.kind != wordToken || !isNumeral(t.Key) {
		return p.want(aNumber)
	}
	var err *Error
	if p.cmd.Seed, err = Seed(t.Word); err != nil {
		return p.refuse(err)
	}
	p.at++
	return true
}

// Seed reads the seed of a game's random generator.
func Seed(w Word) (uint64, *Error) {
	n, err := strconv.ParseUint(w.Key, 10, 64)
	if err != nil {
		return 0, Errorf(w.Span, "a seed is a whole number from 0 to %d, not %q", uint64(1<<64-1), clip(w.Text))
	}
	return n, nil
}

func (p *parser) size() bool {
	start, written := p.at, ""
	for t := p.peek(); t.kind == wordToken && p.at < start+3 && strings.Trim(t.Key, "-/0123456789") == ""; t = p.peek() {
		if written != "" && !strings.HasSuffix(written, "/") && t.Key[:min(1, len(t.Key))] != "/" {
			break
		}
		written += t.Key
		p.at++
	}
	power, toughness, _ := strings.Cut(written, "/")
	if !isNumeral(power) || !isNumeral(toughness) {
		p.at = start
		return p.want("a power and toughness")
	}
	var err *Error
	if p.cmd.N, err = Number(Word{power, power, p.since(start)}); err == nil {
		p.cmd.Lower, err = Number(Word{toughness, toughness, p.since(start)})
	}
	return err == nil || p.refuse(err)
}

func (p *parser) turnStep() bool {
	// From the last, so that "end" comes before "end of combat" and the longer one wins.
	start, end := p.at, p.at
	for step := def.StepEnd; step >= def.StepUpkeep; step-- {
		p.at = start
		name := step.String()
		if (p.words(name) || step == def.StepFirstStrikeDamage && p.words("first strike damage")) && p.at > end {
			p.cmd.Step, end = step, p.at
		}
	}
	if p.at = end; end > start {
		p.word("step", "phase")
		return true
	}
	if t := p.peek(); t.is("untap") || t.is("cleanup") {
		p.refuse(Errorf(t.Span, "the game does not stop in the %s step, where nobody gets priority as a rule", t.Key))
	} else if t.is("main") {
		p.refuse(Errorf(t.Span, `a turn has two main phases: write "precombat main" or "postcombat main"`))
	}
	return false
}

// ParseStep reads the name of a step of the turn.
func ParseStep(name string) (def.Step, *Error) {
	p, err := newParser(name, nil)
	if err != nil {
		return 0, err
	}
	p.diagnosing = true
	if p.turnStep() && p.peek().kind == endToken {
		return p.cmd.Step, nil
	}
	if p.fault != nil {
		return 0, p.fault
	}
	steps := def.StepNames[def.StepUpkeep:def.StepCleanup]
	return 0, Errorf(Span{}, "unknown step of the turn %q", clip(name)).Note(text.DidYouMean(name, steps)).
		Note("The steps are " + strings.Join(steps, ", ") + ".")
}

// pronoun takes her, his or their, if one is there.
func (p *parser) pronoun() bool {
	p.word("her", "his", "their")
	return true
}

func (p *parser) ownZone(into *def.Zone) bool {
	p.pronoun()
	if p.words("the command zone") || p.words("command zone") {
		*into = def.Command
		return true
	}
	for _, zone := range [...]def.Zone{def.Hand, def.Graveyard, def.Exile, def.Sideboard, def.Library} {
		if p.word(zone.String()) {
			*into = zone
			return true
		}
	}
	return false
}

func (p *parser) mana() bool {
	t := p.peek()
	if t.kind != manaToken {
		return p.want("mana such as {R}")
	}
	var err *Error
	if p.cmd.Mana, err = Mana(t.Word); err != nil {
		return p.refuse(err)
	}
	p.at++
	return true
}

// Mana reads mana, as a pool holds it.
func Mana(w Word) (def.Mana, *Error) {
	cost, err := def.ParseManaCost(w.Text)
	if err != nil {
		return def.Mana{}, Errorf(w.Span, "%s", clip(err.Error()))
	}
	mana, ok := cost.Mana()
	if !ok {
		return def.Mana{}, Errorf(w.Span, "%s is a cost, not mana", clip(w.Text)).
			Note("Write one of {W}, {U}, {B}, {R}, {G} and {C} for each mana: two colorless mana is {C}{C}.")
	}
	return mana, nil
}

func (p *parser) freeWord(what string) bool {
	t := p.peek()
	if t.kind != wordToken && t.kind != quotedToken {
		return p.want(what)
	}
	p.cmd.Words = append(p.cmd.Words, t.Word)
	p.at++
	return true
}

// rest takes every word up to the end of the step. The pool's vocabulary judges them.
func (p *parser) rest(what string) bool {
	if t := p.peek(); t.Key == "" || strings.ContainsAny(t.Key[:1], "+-0123456789") {
		return p.want(what)
	}
	for p.freeWord(what) {
		if p.peek().is("'s") {
			last := &p.cmd.Words[len(p.cmd.Words)-1]
			last.Text, last.Key = last.Text+"'s", last.Key+"'s"
			p.at++
		}
	}
	return len(p.cmd.Words) > 0
}

// keyword reads a keyword ability, whose argument may be a cost.
func (p *parser) keyword() bool {
	if p.cmd.Op == Use {
		return p.usedKeyword()
	}
	if p.peek().is("no") || p.cmd.Op == PlayerHasKeyword && !p.atKeyword() || !p.rest("a keyword") {
		return false
	}
	if t := p.peek(); t.kind == manaToken {
		p.cmd.Words = append(p.cmd.Words, t.Word)
		p.at++
	}
	return true
}

// atKeyword reports whether a keyword's name comes next. A player has so much else that other words are more likely another phrase, mistyped.
func (p *parser) atKeyword() bool {
	const mostWords = 6
	name := ""
	for n := range mostWords {
		name = strings.TrimSpace(name + " " + p.ahead(n).Key)
		if _, ok := def.KeywordNamed(name); ok {
			return true
		}
	}
	return p.want("a keyword")
}

func (p *parser) quality() bool {
	if p.cmd.Op == ControlsCount && slices.ContainsFunc(p.tokens[p.at:], func(t token) bool { return t.kind == quotedToken }) {
		return false // it is a list of cards
	}
	if t := p.peek(); t.is("not") || t.is("owned") || t.is("attached") && p.ahead(1).is("to") {
		return false
	}
	p.word("a", "an")
	return p.rest("a quality")
}

func (p *parser) quoted() bool {
	t := p.peek()
	if t.kind != quotedToken || t.Text == "" {
		return p.want(aName)
	}
	if p.cmd.Op == PlayerIsDesignated {
		if p.cmd.N = def.RoomNamed(t.Key); p.cmd.N == 0 {
			return p.refuse(Errorf(t.Span, "no dungeon has a room named %q", clip(t.Text)))
		}
	}
	return p.freeWord(aName)
}

// Losses lists the ways in which a player loses.
func Losses() []engine.Ending {
	return []engine.Ending{engine.ByLife, engine.ByPoison, engine.ByEmptyLibrary, engine.ByCommanderDamage, engine.ByConcession, engine.ByEffect}
}

func (p *parser) loss() bool {
	for _, ending := range Losses() {
		if p.words(ending.String()) {
			p.cmd.Ending = ending
			return true
		}
	}
	return false
}

func (p *parser) modal() bool {
	p.cmd.Not = p.word("cannot", "can't") || p.words("can not")
	return p.cmd.Not || p.word("can")
}

func (p *parser) cause() bool {
	if !p.cmd.Not || !p.words("because of") {
		return true
	}
	for _, cause := range [...]string{"timing", "cost", "target", "restriction"} {
		if span := p.peek().Span; p.word(cause) {
			p.cmd.Cause = Word{cause, cause, span}
			return true
		}
	}
	return false
}
