package lang

import (
	"slices"
	"strings"
	"unicode"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
)

// FewestPlayers is the seats of a game of which nothing else is said.
const FewestPlayers = 2

var usualNames = [engine.MaxPlayers]string{"Alice", "Bob", "Carol", "Dave", "Erin", "Frank"}

// usualKeys is those names, folded.
var usualKeys = [engine.MaxPlayers]string{"alice", "bob", "carol", "dave", "erin", "frank"}

// DefaultPlayers is the players' names, in seat order, unless a step or a setup gives others.
func DefaultPlayers() []string { return UsualPlayers(FewestPlayers) }

// UsualPlayers is the names of so many seats, for a scenario that gives none.
func UsualPlayers(seats int) []string { return slices.Clone(usualNames[:seats]) }

// JoinPlayers lists names as "the players are" does.
func JoinPlayers(names []string) string {
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// CheckPlayerName reports a name that steps could not tell from their own words.
func CheckPlayerName(name Word) *Error {
	first, _, _ := strings.Cut(name.Key, " ")
	reserved := strings.Fields("a ability and her his it no nothing tapped the their then untapped with")
	strange := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune(" -_'", r)
	}
	if strings.IndexFunc(name.Text, unicode.IsLetter) != 0 || slices.Contains(reserved, first) || strings.ContainsFunc(name.Text, strange) {
		return Errorf(name.Span, "%q can't be a player's name: steps need one of letters and digits that is no word of their own", clip(name.Text))
	}
	return nil
}

// CheckSeats reports a number of players that no game has.
func CheckSeats(at Span, seats int) *Error {
	if seats < FewestPlayers || seats > engine.MaxPlayers {
		return Errorf(at, "a game has %d to %d players, not %d", FewestPlayers, engine.MaxPlayers, seats)
	}
	return nil
}

// Texts is the command's Words as they were written.
func (c *Command) Texts() []string {
	list := make([]string, len(c.Words))
	for i, w := range c.Words {
		list[i] = w.Text
	}
	return list
}

// seating reads the names of all the seats.
func (p *parser) seating() bool {
	start := p.at
	for more := true; more; more = p.separator() {
		first, words := p.at, []string(nil)
		for t := p.peek(); t.kind == wordToken && t.Key != "and"; t = p.peek() {
			words = append(words, t.Text)
			p.at++
		}
		if words == nil {
			return p.want("a player's name")
		}
		written := strings.Join(words, " ")
		name := Word{written, text.Fold(written), p.since(first)}
		if err := CheckPlayerName(name); err != nil {
			return p.refuse(err)
		}
		if slices.ContainsFunc(p.cmd.Words, func(w Word) bool { return w.Key == name.Key }) {
			return p.refuse(Errorf(name.Span, "two players are called %s", clip(name.Text)))
		}
		p.cmd.Words = append(p.cmd.Words, name)
	}
	err := CheckSeats(p.since(start), len(p.cmd.Words))
	return err == nil || p.refuse(err)
}

// deckFiles reads the name of one deck for each seat.
func (p *parser) deckFiles() bool {
	start := p.at
	for more := true; more; more = p.separator() {
		if !p.quoted() {
			return false
		}
	}
	err := CheckSeats(p.since(start), len(p.cmd.Words))
	return err == nil || p.refuse(err.Note("Give one deck for each."))
}

// unplayed is the variants and the options of the rules that the engine doesn't play. A name comes before any part of it.
var unplayed = [...]string{"Two-Headed Giant", "Emperor", "Grand Melee", "Planechase", "Vanguard", "Archenemy", "Conspiracy", "Brawl",
	"Commander Draft", "range of influence", "attack left", "attack right", "deploy creatures", "teams", "team", "teammate", "teammates"}

// OutOfScope is the refusal of some words that name a variant or an option which is not played, or nil.
func OutOfScope(words string) *Error {
	spaced := func(s string) string { return " " + strings.ReplaceAll(text.Fold(s), "-", " ") + " " }
	for _, name := range unplayed {
		if strings.Contains(spaced(words), spaced(name)) {
			return Errorf(Span{}, "manaproof doesn't play with %q", name).
				Note("A game is free-for-all, with or without Commander: it has no teams, range of influence or other variant.")
		}
	}
	return nil
}

func (p *parser) outOfScope() *Error {
	var words []string
	for _, t := range p.tokens {
		if t.kind == wordToken {
			words = append(words, t.Text)
		}
	}
	return OutOfScope(strings.Join(words, " "))
}
