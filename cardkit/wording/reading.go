package wording

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Reading is what the check needs of a printed text. The text can't be read back from it.
type Reading []Paragraph

// A Paragraph is one line of a text: usually one ability, or one mode.
type Paragraph struct {
	Face  int
	Kind  Kind
	Cues  Cues
	Order []string // its actions, as printed
}

// Kind is what a paragraph looks like.
type Kind string

// The kinds.
const (
	Activated Kind = "activated"
	Triggered Kind = "triggered"
	Mode      Kind = "mode"
	Keywords  Kind = "keywords"
	Statement Kind = "statement" // a static ability, or part of a spell
)

var kinds = []Kind{Activated, Triggered, Mode, Keywords, Statement}

const (
	faceMark = "//"
	// allows starts a cue that a block need not answer.
	allows = "~"
)

// String writes the paragraphs as in `statement[destroy, land, target > destroy]`, with "//" before each new face.
func (r Reading) String() string {
	var parts []string
	face := 0
	for _, p := range r {
		for ; face < p.Face; face++ {
			parts = append(parts, faceMark)
		}
		inside := p.Cues.String()
		if len(p.Order) > 0 {
			inside += " > " + strings.Join(p.Order, " > ")
		}
		parts = append(parts, string(p.Kind)+"["+inside+"]")
	}
	return strings.Join(parts, " ")
}

// ParseReading reads what String writes.
func ParseReading(s string) (Reading, error) {
	var r Reading
	face := 0
	for s = strings.TrimSpace(s); s != ""; s = strings.TrimSpace(s) {
		if rest, ok := strings.CutPrefix(s, faceMark); ok {
			s, face = rest, face+1
			continue
		}
		paragraph, rest, closed := strings.Cut(s, "]")
		kind, inside, opened := strings.Cut(paragraph, "[")
		if !closed || !opened || !slices.Contains(kinds, Kind(kind)) {
			return nil, fmt.Errorf("%q is not a paragraph's kind with its words in brackets", paragraph)
		}
		parts := strings.Split(inside, ">")
		cues, err := ParseCues(parts[0])
		if err != nil {
			return nil, err
		}
		p := Paragraph{Face: face, Kind: Kind(kind), Cues: cues}
		for _, action := range parts[1:] {
			p.Order = append(p.Order, strings.TrimSpace(action))
		}
		r, s = append(r, p), rest
	}
	return r, nil
}

// Cues counts the telling words and phrases of a card, such as "target", "you control", "nonblack" or "3".
type Cues map[string]int

func (c Cues) add(cues ...string) {
	for _, cue := range cues {
		c[cue]++
	}
}

// String lists the cues alphabetically, as in "nonblack, target*2".
func (c Cues) String() string {
	cues := slices.Sorted(maps.Keys(c))
	for i, cue := range cues {
		if c[cue] > 1 {
			cues[i] += "*" + strconv.Itoa(c[cue])
		}
	}
	return strings.Join(cues, ", ")
}

// ParseCues reads what String writes.
func ParseCues(s string) (Cues, error) {
	c := Cues{}
	for item := range strings.SplitSeq(s, ",") {
		cue, times, repeated := strings.Cut(item, "*")
		if cue = strings.TrimSpace(cue); !repeated {
			times = "1"
		}
		switch n, err := strconv.Atoi(strings.TrimSpace(times)); {
		case !repeated && cue == "":
		case err != nil || n < 1 || n > math.MaxInt-c[cue] || cue == "":
			return nil, fmt.Errorf("%q is not a word with a count", strings.TrimSpace(item))
		default:
			c[cue] += n
		}
	}
	return c, nil
}
