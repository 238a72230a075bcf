package lsp

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/play"
)

// maxDiagnostics is the most that one document is given.
const maxDiagnostics = 1000

// findings is what is wrong with a document. An error is a fault of its text, and a warning a check that doesn't hold.
type findings struct {
	errors, warnings diag.List
	fixes            []quickFix
}

// checkFeature plays the scenarios, which takes little longer than only reading them.
func checkFeature(ctx context.Context, d *document, content string, pool *cards.Pool, known *passes) (found findings) {
	suite, err := scenario.Draft(d.workspace(), pool, d.name, content)
	if err != nil {
		found.errors.Append(err)
		return found
	}
	for _, r := range known.failures(ctx, suite) {
		for _, f := range append([]*play.Failure{r.Failure}, r.Failure.More...) {
			fault := *f.Diagnostic
			fault.Notes = slices.DeleteFunc(slices.Clone(fault.Notes), play.TellsGame)
			if fault.File != d.name && f.Step < len(r.Steps) {
				// A fault in a setup or a deck is shown at the step that reads it.
				fault = *diag.New(d.name, r.Steps[f.Step].Line, "%s", fault.Error())
			}
			// An outline's steps serve all its rows, and a fix holds the values of one.
			if r.Row == nil {
				for _, fix := range f.Fixes {
					found.fixes = append(found.fixes, d.quickFix(&fault, r.Steps, fix))
				}
			}
			if f.Class == play.BadScenario {
				found.errors = append(found.errors, &fault)
				continue
			}
			if r.Row != nil {
				fault.Note("In the row on line %d: %s", r.Line, strings.Join(r.Row, " | "))
			}
			found.warnings = append(found.warnings, &fault)
		}
	}
	return found
}

// checkCards gives the loader's errors, and as warnings the ways in which a block differs from its printed card.
func checkCards(d *document, content string, pool *cards.Pool) (found findings) {
	i := slices.IndexFunc(pool.Sets, func(set *cards.Set) bool { return !set.Builtin && slices.Contains(set.Files, d.name) })
	if i < 0 {
		found.errors.Append(syntax.Parse(d.name, content, 1).Err())
		return found
	}
	found.errors.Append(pool.Sets[i].ErrIn(d.name))
	auditor := &account.Auditor{Pool: pool}
	for _, e := range pool.Sets[i].EntriesIn(d.name) {
		comparison, _ := auditor.Compare(e) // only reading an extract can fail, and it is given none
		found.warnings = append(found.warnings, comparison.Faults()...)
	}
	return found
}

// diagnostics puts findings into the protocol's terms. A Background's fault, which each scenario finds, comes once.
func (d *document) diagnostics(found findings) []protocol.Diagnostic {
	list := []protocol.Diagnostic{}
	add := func(faults diag.List, severity protocol.DiagnosticSeverity) {
		for _, fault := range faults.Distinct() {
			if len(list) == maxDiagnostics {
				return
			}
			list = append(list, protocol.Diagnostic{
				Range: d.rangeOf(fault), Severity: severity, Source: protocol.NewOptional("manaproof"),
				Message: protocol.String(strings.Join(append([]string{fault.Message}, fault.Notes...), "\n")),
			})
		}
	}
	add(found.errors, protocol.DiagnosticSeverityError)
	add(found.warnings, protocol.DiagnosticSeverityWarning)
	return list
}

// rangeOf finds what a fault underlines, or else takes its whole line. The line that a fault quotes is not always the
// document's: an outline's has its values filled in, and a doc string's lacks its indentation.
func (d *document) rangeOf(fault *diag.Diagnostic) protocol.Range {
	row := min(max(fault.Line, 1), len(d.lines)) - 1
	line, source := d.lines[row], fault.Source
	if source == "" {
		source = line
	}
	start := offset(source, fault.Column-1)
	end := start + offset(source[start:], max(fault.Span, 1))
	if fault.Column > 0 && start < end {
		if lead := strings.Index(line, source); lead >= 0 {
			return d.span(row, lead+start, lead+end)
		}
		if at := strings.Index(line, source[start:end]); at >= 0 {
			return d.span(row, at, at+end-start)
		}
	}
	whole := strings.TrimRightFunc(line, unicode.IsSpace)
	return d.span(row, len(whole)-len(strings.TrimLeftFunc(whole, unicode.IsSpace)), len(whole))
}

// offset is how many bytes the first n characters of s take.
func offset(s string, n int) (at int) {
	for ; n > 0 && at < len(s); n-- {
		_, size := utf8.DecodeRuneInString(s[at:])
		at += size
	}
	return at
}
