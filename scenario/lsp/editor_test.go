package lsp

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/scenario"
)

// editor is a client of a server that runs over pipes, in a workspace of its own.
type editor struct {
	protocol.Server
	testing.TB
	dir       string
	conn      jsonrpc2.Conn
	published chan *protocol.PublishDiagnosticsParams
	version   int32
}

func newEditor(t testing.TB, snippets bool, files map[string]string) *editor {
	e := &editor{TB: t, dir: t.TempDir(), published: make(chan *protocol.PublishDiagnosticsParams, 1000)}
	for name, content := range files {
		e.save(name, content)
	}
	options := Options{Resources: resources.Dir(e.dir), Builtin: scenario.Workspace{Features: features.FS, Golden: golden.FS}}
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	ended := make(chan error, 1)
	go func() { ended <- Serve(context.Background(), serverIn, serverOut, options) }()
	_, e.conn, e.Server = protocol.NewClient(context.Background(), client{published: e.published}, jsonrpc2.NewHeaderStream(pipes{clientIn, clientOut}))
	t.Cleanup(func() {
		e.must(e.Shutdown(context.Background()))
		e.must(e.Exit(context.Background()))
		e.must(<-ended)
		e.must(serverOut.Close())
		e.must(clientOut.Close())
	})
	_, err := e.Initialize(t.Context(), &protocol.InitializeParams{Capabilities: protocol.ClientCapabilities{TextDocument: &protocol.TextDocumentClientCapabilities{
		Completion: &protocol.CompletionClientCapabilities{CompletionItem: &protocol.ClientCompletionItemOptions{SnippetSupport: &snippets}},
		CodeAction: &protocol.CodeActionClientCapabilities{ResolveSupport: protocol.ClientCodeActionResolveOptions{Properties: []string{"edit"}}},
	}}})
	e.must(err)
	return e
}

type client struct {
	protocol.UnimplementedClient
	published chan<- *protocol.PublishDiagnosticsParams
}

func (c client) PublishDiagnostics(_ context.Context, params *protocol.PublishDiagnosticsParams) error {
	c.published <- params
	return nil
}

func (e *editor) must(err error) {
	if e.Helper(); err != nil {
		e.Fatal(err)
	}
}

func (e *editor) save(name, content string) {
	file := filepath.Join(e.dir, name)
	e.must(os.MkdirAll(filepath.Dir(file), 0o777))
	e.must(os.WriteFile(file, []byte(content), 0o666))
}

func (e *editor) id(name string) protocol.TextDocumentIdentifier {
	return protocol.TextDocumentIdentifier{URI: uri.File(filepath.Join(e.dir, name))}
}

// open opens a text, and returns the place of the ‸ in it.
func (e *editor) open(name, content string) protocol.TextDocumentPositionParams {
	e.version++
	before, after, _ := strings.Cut(content, "‸")
	e.must(e.DidOpen(e.Context(), &protocol.DidOpenTextDocumentParams{TextDocument: protocol.TextDocumentItem{URI: e.id(name).URI, Version: e.version, Text: before + after}}))
	return protocol.TextDocumentPositionParams{TextDocument: e.id(name), Position: positionAfter(before)}
}

func positionAfter(text string) protocol.Position {
	line := text[strings.LastIndex(text, "\n")+1:]
	return protocol.Position{Line: uint32(strings.Count(text, "\n")), Character: uint32(len(utf16.Encode([]rune(line))))}
}

func (e *editor) edit(name string, at protocol.Range, text string) {
	e.version++
	e.must(e.DidChange(e.Context(), &protocol.DidChangeTextDocumentParams{
		TextDocument:   protocol.VersionedTextDocumentIdentifier{TextDocumentIdentifier: e.id(name), Version: e.version},
		ContentChanges: []protocol.TextDocumentContentChangeEvent{&protocol.TextDocumentContentChangePartial{Range: at, Text: text}},
	}))
}

// await returns the first diagnostics of a file that are wanted.
func (e *editor) await(name string, wanted func(*protocol.PublishDiagnosticsParams) bool) []protocol.Diagnostic {
	e.Helper()
	for {
		select {
		case p := <-e.published:
			if p.URI == e.id(name).URI && wanted(p) {
				return p.Diagnostics
			}
		case <-time.After(time.Minute):
			e.Fatalf("the diagnostics of %s never came", name)
		}
	}
}

// latest returns the diagnostics of the last text that was opened or edited.
func (e *editor) latest(name string) []protocol.Diagnostic {
	e.Helper()
	return e.await(name, func(p *protocol.PublishDiagnosticsParams) bool { return p.Version == protocol.NewOptional(e.version) })
}

// underlined is the text of a range within one line.
func underlined(content string, at protocol.Range) string {
	line := utf16.Encode([]rune(splitLines(content)[at.Start.Line]))
	return string(utf16.Decode(line[at.Start.Character:at.End.Character]))
}
