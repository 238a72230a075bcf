package lang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// Unknown starts the message for a step that matches no phrase.
const Unknown = "unknown step"

// explain says why no form matched.
func (p *parser) explain(kind Kind) *Error {
	if first := p.tokens[0]; first.kind == wordToken && first.Key == "todo" {
		return Errorf(first.Span, "this step is still to be written").Note("`manaproof steps` lists the phrases.")
	}
	for _, other := range []Kind{Then, When, Given} {
		// Under another keyword, what looks like a count of permanents is a list of cards without its quotes.
		if other != kind && p.step(other) && p.cmd.Op != ControlsCount {
			return misplaced(kind, other, p.cmd.Op)
		}
	}
	if err := p.outOfScope(); err != nil && kind == Given {
		return err
	}
	p.diagnosing = true
	p.step(kind)
	if p.fault != nil {
		return p.fault
	}
	at := p.tokens[p.furthest]
	err := Errorf(at.Span, "%s: %s %s", Unknown, kind, clip(text.Plain(p.source)))
	if fixed, ok := p.repair(kind, at); ok {
		return err.Note("Did you mean: " + kind.String() + " " + fixed)
	}
	if slices.Contains(p.wanted, aPlayer) && at.kind == wordToken {
		err = err.Note(fmt.Sprintf("The players are %s.", JoinPlayers(p.players)))
	}
	err = err.Note(p.expectation(at))
	return err.Note("Nearest phrases:\n  " + strings.Join(p.nearest(kind), "\n  "))
}

func clip(s string) string {
	const most = 200
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return s
}

func misplaced(written, right Kind, op Op) *Error {
	err := Errorf(Span{}, "this is a %s step, but it stands under %s", right, written)
	switch {
	case op == WillAnswer:
		return err.Note(`Queue the answer with Given before play begins, or write "answers" where the game asks.`)
	case op <= IsOwnedBy:
		return err.Note("A fact is set with Given before play begins, or checked with Then.")
	}
	return err.Note(fmt.Sprintf("Start the line with %s: And and But continue the keyword above them.", right))
}

// repair drops an article, replaces the word at fault with the nearest that could stand there, or puts a name in quotes,
// if that makes the step parse.
func (p *parser) repair(kind Kind, at token) (string, bool) {
	if at.kind != wordToken {
		return "", false
	}
	try := func(end int, with string) (string, bool) {
		fixed := p.source[:at.Span.Start] + with + p.source[end:]
		q, err := newParser(fixed, p.players)
		return fixed, err == nil && q.step(kind)
	}
	if at.Key == "a" || at.Key == "an" || at.Key == "the" {
		if fixed, ok := try(p.tokens[p.furthest+1].Span.Start, ""); ok {
			return fixed, true
		}
	}
	candidates := slices.Clone(p.expected)
	if slices.Contains(p.wanted, aPlayer) {
		candidates = append(candidates, p.players...)
	}
	for range 3 {
		near, ok := text.Nearest(at.Text, candidates)
		if !ok {
			break
		}
		if fixed, ok := try(at.Span.End, near); ok {
			return fixed, true
		}
		candidates = slices.DeleteFunc(candidates, func(c string) bool { return c == near })
	}
	if p.furthest > 0 && slices.Contains(p.wanted, aName) && at.Text != at.Key {
		for _, last := range p.tokens[p.furthest:min(p.furthest+8, len(p.tokens)-1)] {
			if fixed, ok := try(last.Span.End, `"`+strings.Trim(p.source[at.Span.Start:last.Span.End], "'")+`"`); ok {
				return fixed, true
			}
		}
	}
	return "", false
}

func (p *parser) expectation(at token) string {
	var list []string
	for _, w := range p.expected {
		list = append(list, `"`+w+`"`)
	}
	list = append(list, p.wanted...)
	slices.Sort(list)
	if list = slices.Compact(list); len(list) > 8 {
		return ""
	}
	found := fmt.Sprintf("%q", clip(at.Text))
	if at.kind == endToken {
		found = "the end of the step"
	}
	return fmt.Sprintf("Expected %s, not %s.", strings.Join(list, " or "), found)
}

// nearest lists the forms that share most words with the step, those that matched furthest first.
func (p *parser) nearest(kind Kind) []string {
	type scored struct {
		syntax string
		score  int
	}
	var list []scored
	all := forms()
	for i := range all {
		f := &all[i]
		syntax := f.syntax
		if kind == Then && f.phrase.tried {
			syntax = "P can " + infinitive(syntax)
		} else if !slices.Contains(f.phrase.Kinds, kind) {
			continue
		}
		s := scored{syntax: syntax}
		if slices.Contains(p.reached, f) {
			s.score = 3
		}
		for _, e := range f.elements {
			if slices.ContainsFunc(p.tokens, func(t token) bool { return slices.ContainsFunc(e.words, t.is) }) {
				s.score += 2 * max(min(len(e.words[0]), 5)-2, 0) // a word as short as "is" tells nothing
			} else if e.words != nil {
				s.score--
			}
		}
		list = append(list, s)
	}
	slices.SortStableFunc(list, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	return []string{list[0].syntax, list[1].syntax, list[2].syntax}
}

// infinitive turns "P casts O" into "cast O".
func infinitive(syntax string) string {
	verb, rest, _ := strings.Cut(strings.TrimPrefix(syntax, "P "), " ")
	verb = strings.Replace(strings.TrimSuffix(verb, "s"), "sse", "ss", 1)
	return strings.TrimSpace(verb + " " + rest)
}
