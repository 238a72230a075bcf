package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/probe"
)

const (
	savedOfAKind = 3 // failures with one reason that are saved, shrunk and shown
	idleShown    = 10
	framesShown  = 4
)

// probeResult is what the probe prints, as JSON or as text.
type probeResult struct {
	Seed      uint64         `json:"seed"`
	Games     int            `json:"games"`
	Requests  int            `json:"requests"`
	CutOff    int            `json:"cut_off"`
	Failures  int            `json:"failures"`
	Signature string         `json:"signature"`
	Failed    []probeFailure `json:"failed"`

	Cards     int              `json:"cards"`
	Abilities int              `json:"abilities"`
	NeverRan  []probe.Coverage `json:"never_ran"`

	Notes    int      `json:"equivalent_notes"` // that were tried
	Recorded []string `json:"recorded,omitempty"`

	coverage []probe.Coverage
}

type probeFailure struct {
	Game    int    `json:"game"`
	Kind    string `json:"kind"`
	Detail  string `json:"detail"`
	Trace   string `json:"trace,omitempty"`
	Command string `json:"command"`
	Log     string `json:"log,omitempty"`
	Feature string `json:"feature,omitempty"`
	File    string `json:"file,omitempty"` // with Line, the note that is refuted
	Line    int    `json:"line,omitempty"`

	first bool // of its group
	group int  // how many games failed for its reason
}

func newProbeResult(report *probe.Report, seed uint64) *probeResult {
	r := &probeResult{Seed: seed, Games: report.Games, Requests: report.Requests, CutOff: report.CutOff, Failures: len(report.Failures),
		Signature: fmt.Sprintf("%016x", report.Signature), Failed: []probeFailure{}, Cards: len(report.Coverage), NeverRan: []probe.Coverage{},
		coverage: report.Coverage}
	for _, c := range report.Coverage {
		if r.Abilities += c.Abilities; c.Games == 0 || len(c.Idle) > 0 {
			r.NeverRan = append(r.NeverRan, c)
		}
	}
	return r
}

func (r *probeResult) print(w io.Writer, allIdle bool) {
	r.printFailures(w)
	cards, abilities := r.Cards, r.Abilities
	for i, c := range r.NeverRan {
		var what []string
		for _, a := range c.Idle {
			what = append(what, fmt.Sprintf("%s on line %d", a.Kind, a.Line))
		}
		if abilities -= len(c.Idle); c.Games == 0 {
			cards, what = cards-1, []string{"never cast or played"}
		}
		switch {
		case r.Games == 1 && !allIdle:
		case i < idleShown || allIdle:
			fmt.Fprintf(w, "never ran: %s: %s\n", c.Card, strings.Join(what, ", "))
		case i == idleShown:
			fmt.Fprintf(w, "never ran: %d more, which --coverage lists\n", len(r.NeverRan)-i)
		}
	}
	for _, c := range r.coverage {
		for _, a := range c.NeedsThree {
			fmt.Fprintf(w, "needs three players: %s: %s on line %d\n", c.Card, a.Kind, a.Line)
		}
	}
	fmt.Fprintf(w, "ran %d of %s and %d of their %d abilities\n", cards, text.Count(r.Cards, "card"), abilities, r.Abilities)
	if r.Notes > 0 {
		fmt.Fprintf(w, "tried to refute %s\n", text.Count(r.Notes, "EQUIVALENT note"))
	}
	for _, name := range r.Recorded {
		fmt.Fprintf(w, "recorded as UNPROVEN: %s\n", name)
	}
	fmt.Fprintf(w, "%s (%d failed, %d cut off), %s, seed %d, signature %s\n",
		text.Count(r.Games, "game"), r.Failures, r.CutOff, text.Count(r.Requests, "Request"), r.Seed, r.Signature)
}

func (r *probeResult) printFailures(w io.Writer) {
	shown := 0
	for _, f := range r.Failed {
		if f.first {
			fmt.Fprintf(w, "%s: %s\n", paletteFor(w).red(f.Kind), text.Count(f.group, "game"))
			shown = 0
		}
		if shown++; shown > savedOfAKind {
			continue
		}
		fmt.Fprintf(w, "  game %d: %s\n", f.Game, f.Detail)
		if f.File != "" {
			fmt.Fprintf(w, "    Note: %s:%d\n", f.File, f.Line)
		}
		if f.first {
			for _, frame := range panicFrames(f.Trace) {
				fmt.Fprintf(w, "    at %s\n", frame)
			}
		}
		for _, line := range [][2]string{{"Scenario", f.Feature}, {"Log", f.Log}, {"Run again", f.Command}} {
			if line[1] != "" {
				fmt.Fprintf(w, "    %s: %s\n", line[0], line[1])
			}
		}
	}
}

// panicFrames is the first places of a stack trace below its panic, outside Go's own runtime.
func panicFrames(trace string) (frames []string) {
	_, below, _ := strings.Cut(trace, "\npanic(")
	for line := range strings.Lines(below) {
		if place, _, _ := strings.Cut(strings.TrimSpace(line), " +0x"); line[0] == '\t' && !strings.Contains(line, "runtime/") && len(frames) < framesShown {
			frames = append(frames, place)
		}
	}
	return frames
}
