package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/play"
)

// A quickFix is an edit that a fault says to make.
type quickFix struct {
	fault *diag.Diagnostic
	title string
	edits []protocol.TextEdit
}

// checked is the quick fixes of one version of a document.
type checked struct {
	*document
	fixes []quickFix
}

// CodeAction offers the fixes of the faults on some lines, the outcomes of an open check, and to compile or prove the block that they start in.
func (s *server) CodeAction(_ context.Context, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	actions := []protocol.CommandOrCodeAction{}
	d := s.document(params.TextDocument.URI)
	if d == nil {
		return actions, nil
	}
	offer := func(action *protocol.CodeAction) {
		wanted := func(only protocol.CodeActionKind) bool { return strings.HasPrefix(string(*action.Kind), string(only)) }
		if len(params.Context.Only) == 0 || slices.ContainsFunc(params.Context.Only, wanted) {
			actions = append(actions, action)
		}
	}
	add := func(kind protocol.CodeActionKind, title string, edits ...protocol.TextEdit) {
		offer(&protocol.CodeAction{Title: title, Kind: &kind, Edit: &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{d.uri: edits}}})
	}
	for _, edit := range d.cursor(params.Range.Start).outcomes() {
		add(protocol.CodeActionKindQuickFix, "Answer: "+edit.NewText, edit)
	}
	if action := s.suggestion(d.cursor(params.Range.Start)); action != nil {
		offer(action)
	}
	for _, fix := range s.fixesOf(d) {
		if row := d.rangeOf(fix.fault).Start.Line; row >= params.Range.Start.Line && row <= params.Range.End.Line {
			add(protocol.CodeActionKindQuickFix, fix.title, fix.edits...)
		}
	}
	if edit, ok := s.compiled(d.cursor(params.Range.Start)); ok {
		add(protocol.CodeActionKindRefactorRewrite, "Compile from its text", edit)
	}
	return actions, nil
}

// fixesOf has none for a document that has changed since it was checked, since they would edit the wrong lines.
func (s *server) fixesOf(d *document) []quickFix {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := s.checked[d.uri]; last.document == d {
		return last.fixes
	}
	return nil
}

// quickFix writes a step among those of a scenario.
func (d *document) quickFix(fault *diag.Diagnostic, steps []play.Step, fix play.Fix) quickFix {
	q, keyword := quickFix{fault: fault, title: "Add: "}, fix.Kind.String()
	if fix.Step > 0 && steps[fix.Step-1].Kind == fix.Kind {
		keyword = "And"
	}
	written, beside := keyword+" "+fix.Text, steps[min(fix.Step, len(steps)-1)].Line-1
	line := d.lines[beside]
	margin, following := line[:indentation(line)], steps[fix.Step:]
	switch {
	case fix.Replaces:
		q.title, following = "Write instead: ", following[1:]
		q.edits = []protocol.TextEdit{{Range: d.span(beside, len(margin), len(strings.TrimRight(uncommented(line), " \t"))), NewText: written}}
	case len(following) > 0:
		q.edits = []protocol.TextEdit{{Range: d.span(beside, 0, 0), NewText: margin + written + "\n"}}
	default:
		last := d.lastRow(&steps[len(steps)-1])
		q.edits = []protocol.TextEdit{{Range: d.span(last, len(d.lines[last]), len(d.lines[last])), NewText: "\n" + margin + written}}
	}
	// An "And" below would take the new step's kind.
	if len(following) > 0 && following[0].Kind != fix.Kind {
		row, kind := following[0].Line-1, following[0].Kind.String()
		if word, _ := keywordOf(d.lines[row]); word != "" && !strings.EqualFold(word, kind) {
			start := indentation(d.lines[row])
			q.edits = append(q.edits, protocol.TextEdit{Range: d.span(row, start, start+len(word)), NewText: kind})
		}
	}
	q.title += fix.Kind.String() + " " + fix.Text
	return q
}

// lastRow is a step's own, or that of the fence that closes its doc string.
func (d *document) lastRow(s *play.Step) int {
	if s.Doc == nil {
		return s.Line - 1
	}
	opening := s.Line + slices.IndexFunc(d.lines[s.Line:], isFence)
	fence := strings.TrimSpace(d.lines[opening])[:3]
	return opening + 1 + slices.IndexFunc(d.lines[opening+1:], func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), fence) })
}
