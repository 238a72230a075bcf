package main

import (
	"bufio"
	"fmt"
	"io"
	"net/textproto"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

// The messages are written out, so that the test doesn't rest on the server's own protocol library.
func TestLanguageServerOverStandardStreams(t *testing.T) {
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	server := exec.CommandContext(t.Context(), "manaproof", "lsp", "--stdio")
	in, err := server.StdinPipe()
	must(err)
	out, err := server.StdoutPipe()
	must(err)
	must(server.Start())
	replies := textproto.NewReader(bufio.NewReader(out))
	const file = `"textDocument":{"uri":"untitled:new"`
	for _, exchange := range [][2]string{
		{`"id":"a","method":"shutdown"`, `"code":-32002`},
		{`"method":"textDocument/didOpen","params":{` + file + `,"languageId":"gherkin","version":0,"text":"dropped"}}`, ""},
		{`"id":1,"method":"initialize","params":{"processId":null,"rootUri":null,"capabilities":{}}`, `"hoverProvider":true`},
		{`"method":"initialized","params":{}`, ""},
		{`"id":"b","method":"initialize","params":{"processId":null,"rootUri":null,"capabilities":{}}`, `"code":-32600`},
		{`"method":"textDocument/didOpen","params":{` + file + `,"languageId":"gherkin","version":1,"text":` +
			`"Feature: F\nScenario: S\nGiven Bob controls \"Forest\" as \"\ud83c\udf32\", \"Swomp\"\nThen Bob has 20 life"}}`,
			`"range":{"start":{"line":2,"character":37},"end":{"line":2,"character":44}}`},
		{`"id":2,"method":"textDocument/completion","params":{` + file + `},"position":{"line":2,"character":40}}`, `"newText":"Swamp"`},
		{`"method":"textDocument/didChange","params":{` + file + `,"version":2},"contentChanges":` +
			`[{"range":{"start":{"line":2,"character":40},"end":{"line":2,"character":41}},"text":"a"}]}`, `"diagnostics":[]`},
		{`"id":3,"method":"textDocument/hover","params":{` + file + `},"position":{"line":2,"character":40}}`, "CARD Swamp"},
		{`"id":4,"method":"textDocument/hover","params":{` + file + `},"position":{"line":0,"character":0}}`, `"result":null`},
		{`"id":5,"method":"shutdown"`, `"result":null`},
		{`"id":"c","method":"textDocument/hover","params":{` + file + `},"position":{"line":2,"character":40}}`, `"code":-32600`},
		{`"method":"exit"`, ""},
	} {
		message := `{"jsonrpc":"2.0",` + exchange[0] + "}"
		fmt.Fprintf(in, "Content-Length: %d\r\n\r\n%s", len(message), message)
		if exchange[1] == "" {
			continue
		}
		header, err := replies.ReadMIMEHeader()
		must(err)
		length, err := strconv.Atoi(header.Get("Content-Length"))
		must(err)
		reply := make([]byte, length)
		_, err = io.ReadFull(replies.R, reply)
		if must(err); !strings.Contains(string(reply), exchange[1]) {
			t.Fatalf("%s\nwant %s in %.2000s", message, exchange[1], reply)
		}
	}
	must(server.Wait())
}
