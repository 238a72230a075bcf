//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// keystrokes is how many edits the language server is timed on.
const keystrokes = 20

type object = map[string]any

// An editor is a client of the language server. It keeps the first error, and does nothing after it.
type editor struct {
	from *textproto.Reader
	to   io.Writer
	err  error
}

func (e *editor) send(message object) {
	if e.err != nil {
		return
	}
	message["jsonrpc"] = "2.0"
	body, _ := json.Marshal(message) // it holds only strings and numbers
	_, e.err = fmt.Fprintf(e.to, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

func (e *editor) notify(method string, params object) {
	e.send(object{"method": method, "params": params})
}

func (e *editor) call(method string, params object) {
	e.send(object{"id": 1, "method": method, "params": params})
	e.await("")
}

// await reads up to a notification, or for "" up to a response.
func (e *editor) await(method string) {
	for e.err == nil {
		var got string
		if got, e.err = e.read(); got == method {
			return
		}
	}
}

func (e *editor) read() (method string, err error) {
	header, err := e.from.ReadMIMEHeader()
	if err != nil {
		return "", err
	}
	length, err := strconv.ParseInt(header.Get("Content-Length"), 10, 64)
	if err != nil {
		return "", err
	}
	var message struct {
		Method string
		Error  *struct{ Message string }
	}
	body := io.LimitReader(e.from.R, length)
	if err := json.NewDecoder(body).Decode(&message); err != nil {
		return "", err
	}
	if message.Error != nil {
		return "", errors.New(message.Error.Message)
	}
	_, err = io.Copy(io.Discard, body)
	return message.Method, err
}

// edit opens a file and types into the first line that has a mark, just after it. Each keystroke waits for its errors, completions and hover.
func edit(file, mark string) measurer {
	return func(b *bench, dir string, _ int) (cost, error) {
		name, errName := filepath.Abs(filepath.Join(dir, file))
		content, err := os.ReadFile(name)
		if err := errors.Join(errName, err); err != nil {
			return cost{}, err
		}
		before, _, _ := strings.Cut(string(content), mark)
		line, column := strings.Count(before, "\n"), len(before)-strings.LastIndexByte(before, '\n')-1+len(mark)
		at := func(offset int) object { return object{"line": line, "character": column + offset} }
		uri := (&url.URL{Scheme: "file", Path: name}).String()
		return b.converse(dir, []string{"lsp"}, func(from io.Reader, to io.Writer) error {
			const errorsCome = "textDocument/publishDiagnostics"
			e := &editor{from: textproto.NewReader(bufio.NewReader(from)), to: to}
			e.call("initialize", object{"capabilities": object{}})
			e.notify("initialized", object{})
			e.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "version": 0, "text": string(content)}})
			e.await(errorsCome)
			for i := range keystrokes {
				change := object{"range": object{"start": at(0), "end": at(i % 2)}, "text": [...]string{"q", ""}[i%2]}
				e.notify("textDocument/didChange", object{"textDocument": object{"uri": uri, "version": i + 1}, "contentChanges": []object{change}})
				e.await(errorsCome)
				cursor := object{"textDocument": object{"uri": uri}, "position": at(0)}
				e.call("textDocument/completion", cursor)
				e.call("textDocument/hover", cursor)
			}
			e.call("shutdown", nil)
			e.notify("exit", nil)
			return e.err
		})
	}
}
