package lsp

import (
	"encoding/json"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
)

func TestASuggestedProofFailsUntilItsChecksAreAnswered(t *testing.T) {
	e := newEditor(t, true, workspace())
	id := e.open(featureFile, "Feature: Menace\n  @proves:ripscale-predator\n").TextDocument
	var reply json.RawMessage
	at := protocol.Position{Line: 1}
	_, err := e.conn.Call(e.Context(), protocol.MethodTextDocumentCodeAction, &protocol.CodeActionParams{TextDocument: id, Range: protocol.Range{Start: at, End: at}}, &reply)
	e.must(err)
	var offered []protocol.CodeAction
	if e.must(protocol.Unmarshal(reply, &offered)); len(offered) != 1 || offered[0].Title != "Suggest a proof of Ripscale Predator" {
		t.Fatalf("offered %s", reply)
	}
	_, err = e.conn.Call(e.Context(), protocol.MethodCodeActionResolve, &offered[0], &reply)
	e.must(err)
	var resolved struct {
		Edit struct {
			DocumentChanges []struct {
				URI   string
				Edits []struct{ NewText string }
			}
		}
	}
	e.must(json.Unmarshal(reply, &resolved))
	changes := resolved.Edit.DocumentChanges
	if len(changes) != 2 || !strings.HasSuffix(changes[0].URI, "/features/cards/compiled/ripscale-predator.answered.feature") {
		t.Fatalf("resolved to %s", reply)
	}
	open := changes[1].Edits[0].NewText
	e.open(featureFile, open)
	faults := e.latest(featureFile)
	if len(faults) != 1 {
		t.Fatalf("%s\nhas the faults %+v", open, faults)
	}
	passing := 0
	for title, answered := range e.actions(open, faults[0].Range) {
		if e.open(featureFile, answered); len(e.latest(featureFile)) == 0 {
			if passing++; !strings.HasSuffix(title, " has menace") {
				t.Errorf("%s passes", title)
			}
		}
	}
	if passing != 1 {
		t.Errorf("%d answers pass for\n%s", passing, open)
	}
}
