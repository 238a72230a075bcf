package lsp

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario/suggest"
)

// A wish is what a "Suggest a proof" action remembers until the editor asks for its edit, which takes a search.
type wish struct {
	Document string `json:"document"`
	Card     string `json:"card"`
}

// resolvesEdits reports whether an editor can ask for an action's edit once it is picked.
func resolvesEdits(can *protocol.TextDocumentClientCapabilities) bool {
	return can != nil && can.CodeAction != nil && slices.Contains(can.CodeAction.ResolveSupport.Properties, "edit")
}

var provesTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^\s*(?:@\S+\s+)*@proves:(\S+)`) })

// suggestion is the action for the card whose block or @proves tag the cursor is in, or nil.
func (s *server) suggestion(c cursor) *protocol.CodeAction {
	var name string
	if tag := provesTag().FindStringSubmatch(c.line); tag != nil {
		name = tag[1]
	} else if b := c.block(); b != nil && c.language == cardsLanguage {
		name = b.Name
	}
	if name == "" || !s.resolves {
		return nil
	}
	e, ok := s.anyPool(c.document).Find(name)
	if !ok || e.Card == nil {
		return nil
	}
	data, err := protocol.Marshal(wish{string(c.uri), e.Name})
	if err != nil {
		return nil
	}
	return &protocol.CodeAction{Title: "Suggest a proof of " + e.Name, Kind: new(protocol.CodeActionKindRefactor), Data: data}
}

// CodeActionResolve searches for scenarios that catch a card's survivors, and adds them to its feature with their checks left open.
func (s *server) CodeActionResolve(ctx context.Context, action *protocol.CodeAction) (*protocol.CodeAction, error) {
	var w wish
	if len(action.Data) == 0 {
		return action, nil
	}
	if err := protocol.Unmarshal(action.Data, &w); err != nil {
		return nil, err
	}
	d := s.document(uri.URI(w.Document))
	if d == nil {
		return nil, errors.New("the file has been closed")
	}
	ctx, stop := context.WithTimeout(jsonrpc2.DetachContext(ctx), 2*provingTime)
	defer stop()
	prover := s.prover(d)
	e, err := prover.Auditor.Pool.Lookup(w.Card)
	if err != nil {
		return nil, err
	}
	proofs, err := prover.Prove(ctx, []*cards.Entry{e})
	if err != nil {
		return nil, err
	}
	found := suggest.NewFinder(prover.Auditor.Pool).Find(ctx, e.Card, proofs[0].Unkilled())
	if len(found.Scenarios) == 0 {
		return nil, fmt.Errorf("no scenario was found to add. %s", proofs[0].Summary())
	}
	resolved := *action
	resolved.Edit, err = s.appendTo(d, suggest.FileFor(prover.Auditor, e), found.Open)
	return &resolved, err
}

// appendTo is the edit that adds to a file of a document's workspace, which it creates if need be.
func (s *server) appendTo(d *document, name string, addition func(isNew bool) string) (*protocol.WorkspaceEdit, error) {
	file := uri.File(filepath.Join(d.workspace().Dir, filepath.FromSlash(name)))
	target := s.document(file)
	if target == nil {
		saved, err := d.workspace().ReadFile(name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		target = &document{lines: splitLines(saved)}
	}
	last := len(target.lines) - 1
	edit := &protocol.TextEdit{Range: target.span(last, len(target.lines[last]), len(target.lines[last])), NewText: addition(strings.TrimSpace(target.content()) == "")}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{
		&protocol.CreateFile{Kind: "create", URI: file, Options: &protocol.CreateFileOptions{IgnoreIfExists: new(true)}},
		&protocol.TextDocumentEdit{
			TextDocument: protocol.OptionalVersionedTextDocumentIdentifier{TextDocumentIdentifier: protocol.TextDocumentIdentifier{URI: file}},
			Edits:        []protocol.TextDocumentEditElement{edit},
		},
	}}, nil
}

// outcomes lists the edits that settle the open check on the cursor's line, one for each of its outcomes.
func (c cursor) outcomes() (edits []protocol.TextEdit) {
	keyword, _ := keywordOf(c.line)
	if keyword == "" || c.language == cardsLanguage {
		return nil
	}
	start := min(indentation(c.line)+len(keyword)+1, len(c.line))
	if outcomes, _ := suggest.ParseOutcomes(c.line[start:]); len(outcomes) > 1 {
		for _, outcome := range outcomes {
			edits = append(edits, protocol.TextEdit{Range: c.span(c.row, start, len(c.line)), NewText: outcome})
		}
	}
	return edits
}
