package report

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

// viewerPage steps through one file's scenarios, or through a part of them. Its JSON is what the page's script draws.
type viewerPage struct {
	part
	Page           string   `json:"-"`
	Earlier, Later *link    `json:"-"` // the file's scenarios before and after its own, or nil
	Stories        []*story `json:"stories"`
	gallery
}

// A part is a run of one file's scenarios.
type part struct {
	File               string `json:"file"`
	Name               string `json:"-"`
	First, Last, Total int    `json:"-"` // counted from 1
}

// Whole reports whether the file has no other.
func (p part) Whole() bool { return p.First == 1 && p.Last == p.Total }

// story is one scenario, step by step.
type story struct {
	*outcome
	Line    int        `json:"line"`
	Cards   []cardLink `json:"cards,omitempty"` // those that it is offered as proof of
	Steps   []step     `json:"steps"`
	Givens  int        `json:"givens"`            // how many steps build the position
	Opening int        `json:"opening"`           // the step that the viewer starts at
	Failure string     `json:"failure,omitempty"` // whole, or what a failed check says besides its two values
}

type cardLink struct {
	Name string `json:"name"`
	Page string `json:"page"`
}

type step struct {
	Keyword string   `json:"keyword"`
	Text    string   `json:"text"`
	Doc     string   `json:"doc,omitempty"`
	Board   int      `json:"board,omitempty"` // in the page's gallery, from 1; 0 if play never got here
	Events  []string `json:"events,omitempty"`
}

// add tells one result.
func (p *viewerPage) add(r *scenario.Result, o *outcome, f *film, cards []cardLink) {
	s := &story{outcome: o, Line: r.Line, Cards: cards, Steps: make([]step, len(r.Steps))}
	p.Stories = append(p.Stories, s)
	for i, written := range r.Steps {
		s.Steps[i] = step{Keyword: written.Kind.String(), Text: written.Text}
		if i > 0 && written.Kind == r.Steps[i-1].Kind {
			s.Steps[i].Keyword = "And"
		}
		if written.Doc != nil {
			s.Steps[i].Doc = written.Doc.Text
		}
		if written.Kind == lang.Given && s.Givens == i {
			s.Givens, s.Opening = i+1, i
		}
	}
	for _, frame := range f.frames {
		s.Steps[frame.step].Board, s.Steps[frame.step].Events = p.hang(frame.board), frame.events
	}
	if r.Failure == nil {
		return
	}
	faults := r.Faults()
	if f.played {
		faults = withoutBoard(faults)
	}
	if s.Opening, s.Failure = r.Failure.Step, faults.Error(); o.Expected != "" {
		s.Failure = strings.Join(slices.DeleteFunc(faults[0].Notes, func(note string) bool {
			label, value, _ := strings.Cut(strings.TrimSpace(note), ": ")
			return label == "expected" && value == o.Expected || label == "actual" && value == o.Headline
		}), "\n")
	}
}

// withoutBoard returns faults without the notes that the viewer draws instead.
func withoutBoard(faults diag.List) (bare diag.List) {
	for _, d := range faults {
		d = new(*d)
		d.Notes = slices.DeleteFunc(slices.Clone(d.Notes), play.TellsGame)
		bare = append(bare, d)
	}
	return bare
}
