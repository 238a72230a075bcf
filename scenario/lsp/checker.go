package lsp

import (
	"context"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/manaproof/manaproof/internal/diag"
)

// queue marks a document for checking, and ends any check of its older text. The caller holds the lock.
func (s *server) queue(name uri.URI) {
	if s.unchecked[name] = true; s.checking == name && s.abandon != nil {
		s.abandon()
	}
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// keepChecking publishes the errors of each queued document. It runs beside the requests, so that a large file
// delays no completion, and keystrokes that come during one check lead to just one more.
func (s *server) keepChecking(ctx context.Context) {
	for ctx.Err() == nil {
		if s.checkNext(ctx) {
			continue
		}
		select {
		case <-ctx.Done():
		case <-s.wake:
		}
	}
}

// checkNext reports whether there was a document to check.
func (s *server) checkNext(session context.Context) bool {
	ctx, abandon := context.WithCancel(session)
	defer abandon()
	name, d, ok := s.dequeue(abandon)
	if !ok {
		return false
	}
	// A closed document's errors are taken back.
	params := &protocol.PublishDiagnosticsParams{URI: name, Diagnostics: []protocol.Diagnostic{}}
	var found findings
	if d == nil {
		delete(s.passes, name)
	} else {
		found = s.check(ctx, d)
		params.Version, params.Diagnostics = protocol.NewOptional(d.version), d.diagnostics(found)
	}
	if ctx.Err() == nil {
		s.keepFixes(name, checked{d, found.fixes})
		_ = s.conn.Notify(session, protocol.MethodTextDocumentPublishDiagnostics, params) // Serve notices a lost editor
	}
	return true
}

func (s *server) keepFixes(name uri.URI, c checked) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.checked[name] = c; len(c.fixes) == 0 {
		delete(s.checked, name)
	}
}

// dequeue takes a queued document, cards before the features that rest on them. The document is nil if it is closed.
func (s *server) dequeue(abandon context.CancelFunc) (name uri.URI, d *document, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name = range s.unchecked {
		if d, ok = s.documents[name], true; d == nil || d.language == cardsLanguage {
			break
		}
	}
	delete(s.unchecked, name)
	s.checking, s.abandon = name, abandon
	return name, d, ok
}

func (s *server) check(ctx context.Context, d *document) (found findings) {
	defer func() {
		if cause := recover(); cause != nil {
			found.errors.Add(d.name, 0, "manaproof failed on this file: %v", cause)
		}
	}()
	content, err := d.decoded()
	if err != nil {
		found.errors.Append(err)
		return found
	}
	pool, err := s.pool(d)
	switch {
	case err != nil:
		return findings{errors: diag.List{diag.New(d.name, 0, "%w", err)}}
	case d.language == cardsLanguage:
		return checkCards(d, content, pool)
	}
	if s.passes[d.uri] == nil {
		s.passes[d.uri] = new(passes)
	}
	return checkFeature(ctx, d, content, pool, s.passes[d.uri])
}
