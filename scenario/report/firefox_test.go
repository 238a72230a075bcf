package report

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

//go:embed testdata/firefox.js
var firefoxPreferences []byte

// firefox is a tab that is driven by WebDriver BiDi, which Firefox speaks without a driver program.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
	sent   int
}

// object is a JSON object of the protocol.
type object map[string]any

func startFirefox(t *testing.T, program string) tab {
	profile := t.TempDir()
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), firefoxPreferences, 0o600))
	life, kill := context.WithCancel(context.Background())
	cmd := exec.CommandContext(life, program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1")
	// Every process of the browser holds this pipe, so Wait lasts until none can write to the profile.
	cmd.Stderr, cmd.WaitDelay = t.Output(), patience
	check(t, cmd.Start())
	t.Cleanup(func() { kill(); _ = cmd.Wait() })

	ctx, stop := context.WithTimeout(life, patience)
	defer stop()
	port, err := listeningPort(ctx, profile)
	check(t, err)
	socket, _, err := websocket.Dial(ctx, fmt.Sprintf("ws://localhost:%d/session", port), nil)
	check(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)

	f := &firefox{t: t, socket: socket}
	check(t, f.call(ctx, "session.new", object{"capabilities": object{}}, nil))
	var tree struct{ Contexts []struct{ Context string } }
	check(t, f.call(ctx, "browsingContext.getTree", object{}, &tree))
	f.tab = tree.Contexts[0].Context
	check(t, f.call(ctx, "session.subscribe", object{"events": []string{"log.entryAdded"}, "contexts": []string{f.tab}}, nil))
	return f
}

// listeningPort waits until Firefox has written into its profile where it listens.
func listeningPort(ctx context.Context, profile string) (int, error) {
	for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		var server struct {
			Port int `json:"ws_port"`
		}
		if data, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json")); err == nil && json.Unmarshal(data, &server) == nil {
			return server.Port, nil
		}
	}
	return 0, errors.New("the browser did not start")
}

// call sends a command and reads up to its answer. The only events on the way are the console's.
func (f *firefox) call(ctx context.Context, method string, params object, result any) error {
	f.sent++
	if err := wsjson.Write(ctx, f.socket, object{"id": f.sent, "method": method, "params": params}); err != nil {
		return err
	}
	for {
		var reply struct {
			Type, Error, Message string
			Params               struct{ Text string }
			Result               json.RawMessage
		}
		switch err := wsjson.Read(ctx, f.socket, &reply); {
		case err != nil:
			return err
		case reply.Type == "event":
			f.t.Errorf("the console says: %s", reply.Params.Text)
		case reply.Type == "error":
			return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(reply.Result, result)
		}
	}
}

func (f *firefox) navigate(ctx context.Context, address string) error {
	return f.call(ctx, "browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"}, nil)
}

func (f *firefox) resize(ctx context.Context, width, height int64) error {
	return f.call(ctx, "browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}}, nil)
}

func (f *firefox) evaluate(ctx context.Context, expression string) (string, error) {
	var outcome struct {
		Type             string
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}
	err := f.call(ctx, "script.evaluate", object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false}, &outcome)
	if outcome.Type == "exception" {
		err = errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (f *firefox) press(ctx context.Context, keys string) error {
	var strokes []object
	for _, key := range keys {
		strokes = append(strokes, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return f.perform(ctx, "key", strokes...)
}

func (f *firefox) click(ctx context.Context, x, y float64) error {
	return f.perform(ctx, "pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)}, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (f *firefox) perform(ctx context.Context, device string, actions ...object) error {
	return f.call(ctx, "input.performActions", object{"context": f.tab, "actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}
