// Package lsp is a language server for .feature and .cards files: completion, hover, definitions, quick fixes, and
// errors as the text is typed. It writes no file.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/scenario"
)

// ErrNoShutdown is the error of a session that the editor ended without asking the server to shut down.
var ErrNoShutdown = errors.New("the editor left without a shutdown request")

// Options is what a server knows besides the editor's files. Any part may be left out.
type Options struct {
	Version   string
	Resources resources.Dir      // for printed texts
	Builtin   scenario.Workspace // the scenarios that prove the shipped cards
}

// phase is how far a session has come.
type phase uint8

const (
	starting phase = iota
	running
	shutDown
)

type server struct {
	protocol.UnimplementedServer
	conn    jsonrpc2.Conn
	options Options
	exit    context.CancelFunc
	wake    chan struct{} // tells the checker that some document is unchecked

	mu        sync.Mutex
	phase     phase
	snippets  bool
	resolves  bool // the editor can ask for an action's edit later
	checked   map[uri.URI]checked
	documents map[uri.URI]*document
	unchecked map[uri.URI]bool
	checking  uri.URI
	abandon   context.CancelFunc // ends the check of that document

	pools  pools
	passes map[uri.URI]*passes // only the checker uses it

	// Only requests use these. The first outlives each pool, so that an edit doesn't have a large extract read again.
	extracts, auditor *account.Auditor
}

func newServer(options Options) *server {
	auditor := &account.Auditor{Pool: cards.Builtin(), Resources: options.Resources}
	return &server{options: options, wake: make(chan struct{}, 1), extracts: auditor, auditor: auditor,
		documents: map[uri.URI]*document{}, unchecked: map[uri.URI]bool{}, checked: map[uri.URI]checked{}, passes: map[uri.URI]*passes{}}
}

// Serve answers one editor until it says exit, its input ends or the context does.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	session, exit := context.WithCancel(ctx)
	defer exit()
	s := newServer(options)
	s.exit = exit
	s.conn = jsonrpc2.NewConn(jsonrpc2.NewHeaderStream(pipes{in, out}), jsonrpc2.WithCodec(codec{}))
	// The library's own NewServer handles messages concurrently, and edits must be applied in order.
	s.conn.Go(session, forgiving(s.inTurn(protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler))))
	go s.keepChecking(session)
	var broken error
	select {
	case <-session.Done():
	case <-s.conn.Done():
		broken = s.conn.Err()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.phase == shutDown:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case broken != nil && !errors.Is(broken, io.EOF):
		return fmt.Errorf("the input is not the Language Server Protocol: %w", broken)
	}
	return ErrNoShutdown
}

// pipes is the editor's two streams, which belong to the caller.
type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

// codec reads and writes the protocol's unions, which plain JSON decoding can't.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// forgiving keeps the connection open after a panic, and after a notification that is unknown or malformed.
func forgiving(handle jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, req *jsonrpc2.Request) (result any, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				result, err = nil, fmt.Errorf("%w: %v", jsonrpc2.ErrInternal, cause)
			}
			if !req.IsCall() {
				err = nil
			}
		}()
		return handle(ctx, req)
	}
}

// inTurn refuses what comes before initialize or after shutdown, and a second initialize. Exit may come at any time.
func (s *server) inTurn(handle jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, req *jsonrpc2.Request) (any, error) {
		s.mu.Lock()
		now := s.phase
		s.mu.Unlock()
		switch opens := req.Method() == protocol.MethodInitialize; {
		case req.Method() == protocol.MethodExit:
		case now == starting && !opens:
			return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the first request must be initialize")
		case now == running && opens:
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is already initialized")
		case now == shutDown:
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has shut down")
		}
		return handle(ctx, req)
	}
}

func (s *server) Initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.phase = running
	if can := params.Capabilities.TextDocument; can != nil && can.Completion != nil && can.Completion.CompletionItem != nil {
		support := can.Completion.CompletionItem.SnippetSupport
		s.snippets = support != nil && *support
	}
	s.resolves = resolvesEdits(params.Capabilities.TextDocument)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "manaproof", Version: protocol.NewOptional(s.options.Version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: protocol.Boolean(true),
			},
			CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{`"`, "@", ":", "$", "(", " "}},
			HoverProvider:      protocol.Boolean(true),
			DefinitionProvider: protocol.Boolean(true),
			CodeActionProvider: &protocol.CodeActionOptions{ResolveProvider: new(true)},
		},
	}, nil
}

func (s *server) Shutdown(context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.phase = shutDown
	return nil
}

func (s *server) Exit(context.Context) error {
	s.exit()
	return nil
}

func (s *server) DidOpen(_ context.Context, params *protocol.DidOpenTextDocumentParams) error {
	if d := newDocument(&params.TextDocument); d != nil {
		s.store(d, true)
	}
	return nil
}

func (s *server) DidChange(_ context.Context, params *protocol.DidChangeTextDocumentParams) error {
	if d := s.document(params.TextDocument.URI); d != nil {
		s.store(d.edited(params.TextDocument.Version, params.ContentChanges), true)
	}
	return nil
}

func (s *server) DidClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	if d := s.document(params.TextDocument.URI); d != nil {
		s.store(d, false)
	}
	return nil
}

func (s *server) DidSave(ctx context.Context, _ *protocol.DidSaveTextDocumentParams) error {
	return s.DidChangeWatchedFiles(ctx, nil)
}

// DidChangeWatchedFiles checks every document again, since any may read the file: a setup, a deck or a golden log.
func (s *server) DidChangeWatchedFiles(context.Context, *protocol.DidChangeWatchedFilesParams) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name := range s.documents {
		s.queue(name)
	}
	return nil
}

func (s *server) document(name uri.URI) *document {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.documents[name]
}

// store keeps or forgets a document, and queues all that this may put right or wrong.
func (s *server) store(d *document, open bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.documents[d.uri] = d; !open {
		delete(s.documents, d.uri)
	}
	s.queue(d.uri)
	for name, other := range s.documents {
		if d.language == cardsLanguage && other.root == d.root {
			s.queue(name)
		}
	}
}

// openCards returns the .cards documents of a workspace, by their paths in it.
func (s *server) openCards(root string) map[string]*document {
	s.mu.Lock()
	defer s.mu.Unlock()
	open := map[string]*document{}
	for _, d := range s.documents {
		if d.language == cardsLanguage && d.root == root {
			open[d.name] = d
		}
	}
	return open
}
