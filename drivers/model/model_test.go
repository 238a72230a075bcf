package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/engine"
)

const key = "test-key-1234"

func config(url string) Config {
	return Config{URL: url, Getenv: func(name string) string {
		return map[string]string{"OPENAI_API_KEY": key, "TYPESAFE_API_KEY": key}[name]
	}}
}

func decision(least, most, options int) bot.Decision {
	req := &engine.RequestView{Reason: engine.Choose, Min: least, Max: most}
	for i := range options {
		req.Options = append(req.Options, engine.OptionView{Text: "card " + strconv.Itoa(i)})
	}
	return bot.Decision{View: &engine.PlayerView{Players: make([]engine.SeatView, 2), Request: req}}
}

// standIn speaks both APIs, refuses a request of the wrong shape, and picks the first of the texts that is offered, or else option 1.
func standIn(texts ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var body struct {
			Model, State string
			Questions    map[string]struct {
				Type, Instructions string
				Criteria           map[string]string
			}
			Messages []struct{ Role, Content string }
			Format   struct {
				Type   string
				Schema struct {
					Name   string
					Strict bool
					Schema struct {
						Properties struct{ Option struct{ Enum []string } }
					}
				} `json:"json_schema"`
			} `json:"response_format"`
		}
		_ = json.NewDecoder(r.Body).Decode(&body)
		pick := func(labels []string, offers func(label, text string) bool) string {
			for _, text := range texts {
				if i := slices.IndexFunc(labels, func(label string) bool { return offers(label, text) }); i >= 0 {
					return labels[i]
				}
			}
			return "1"
		}
		q, labels := body.Questions["move"], body.Format.Schema.Schema.Properties.Option.Enum
		switch route := r.Method + " " + r.URL.Path; {
		case r.Header.Get("Authorization") != "Bearer "+key:
			w.WriteHeader(http.StatusUnauthorized)
		case route == "GET /models":
			fmt.Fprint(w, `{"object": "list", "data": [{"id": "local"}]}`)
		case route == "POST /v1/systemone" && body.Model == "jev-latest" && strings.HasPrefix(body.State, "STATE P0") && q.Type == "choice" && len(q.Criteria) <= 255:
			for label := range q.Criteria {
				labels = append(labels, label)
			}
			fmt.Fprintf(w, `{"answers": {"move": {"type": "choice", "choice": %q, "confidence": 1}}}`, pick(labels, func(label, text string) bool { return q.Criteria[label] == text }))
		case route == "POST /chat/completions" && body.Model == "local" && body.Format.Type == "json_schema" && body.Format.Schema.Strict && len(labels) > 1:
			label := pick(labels, func(label, text string) bool {
				return strings.Contains(body.Messages[0].Content, "\n"+label+": "+text+"\n")
			})
			fmt.Fprintf(w, `{"choices": [{"message": {"role": "assistant", "content": %q}}]}`, `{"option": "`+label+`"}`)
		default:
			w.WriteHeader(http.StatusUnprocessableEntity)
		}
	}
}

func ExampleTypeSafe() {
	server := httptest.NewServer(standIn("card 2"))
	defer server.Close()
	if player, err := TypeSafe(config(server.URL)); err == nil {
		fmt.Println(player.Choose(context.Background(), decision(1, 1, 3)))
	}
	// Output: [2] <nil>
}

var backends = map[string]func(Config) (*Player, error){"openai": OpenAI, "typesafe": TypeSafe}

func choose(t *testing.T, backend string, handler http.HandlerFunc, d bot.Decision) (engine.Choice, error) {
	server := httptest.NewServer(handler)
	defer server.Close()
	player, err := backends[backend](config(server.URL))
	if err != nil {
		t.Fatal(err)
	}
	return player.Choose(t.Context(), d)
}

func TestModelsPickAmongTheOptions(t *testing.T) {
	for backend := range backends {
		for _, c := range []struct {
			d    bot.Decision
			want engine.Choice
		}{
			{decision(1, 1, 3), engine.Choice{2}},
			{decision(0, 3, 5), engine.Choice{4, 2}},
			{decision(3, 3, 5), engine.Choice{4, 2, 0}},
			{decision(0, 1, 2), engine.Choice{}},
			{decision(1, 1, 700), engine.Choice{600}},
		} {
			if got, err := choose(t, backend, standIn("card 600", "card 4", "card 2"), c.d); err != nil || !slices.Equal(got, c.want) {
				t.Errorf("%s: got %v, %v; want %v", backend, got, err, c.want)
			}
		}
	}
}

func TestRetriesAndErrors(t *testing.T) {
	for _, c := range []struct {
		backend                 string
		status, failures, calls int
		fails                   bool
	}{
		{"typesafe", 429, 2, 3, false}, {"typesafe", 529, 9, 3, true}, {"typesafe", 408, 1, 2, false}, {"typesafe", 409, 1, 1, true},
		{"typesafe", 401, 1, 1, true}, {"typesafe", 307, 1, 1, true}, {"typesafe", 200, 1, 1, true},
		{"openai", 409, 1, 3, false}, {"openai", 500, 9, 3, true}, {"openai", 400, 1, 1, true},
	} {
		var calls atomic.Int32
		_, err := choose(t, c.backend, func(w http.ResponseWriter, r *http.Request) {
			if int(calls.Add(1)) > c.failures {
				standIn()(w, r)
				return
			}
			w.Header().Set("Retry-After-Ms", "1")
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, "refused \x1b[2J"+r.Header.Get("Authorization"))
		}, decision(1, 1, 2))
		if (err != nil) != c.fails || int(calls.Load()) != c.calls || err != nil && (strings.Contains(err.Error(), key) || strings.Contains(err.Error(), "\x1b")) {
			t.Errorf("%+v: %d calls, %v", c, calls.Load(), err)
		}
	}
}

func TestAnAnswerThatIsNotListedIsNeverPlayed(t *testing.T) {
	for backend := range backends {
		_, err := choose(t, backend, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, `{"data": [{"id": "m"}], "answers": {"move": {"choice": "3"}}, "choices": [{"message": {"content": "1 or 2"}}]}`)
		}, decision(1, 1, 2))
		if !errors.Is(err, ErrNoOption) {
			t.Errorf("%s: %v", backend, err)
		}
	}
}

func TestLooseAnswersAreRead(t *testing.T) {
	for _, content := range []string{"2", " 2.\n", `{"option": 2}`, "```json\n{\"option\": \"2\"}\n```"} {
		if got := labelIn(content); got != "2" {
			t.Errorf("%q gives %q", content, got)
		}
	}
}

func TestRetryAfterIsWaitedOutOrEndsTheCall(t *testing.T) {
	for asked, want := range map[string]string{"3": "[3s 3s] status 429", "90": "[1m30s 1m30s] status 429", "3600": "[] status 429: ; try again in 1h0m0s"} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", asked)
			w.WriteHeader(http.StatusTooManyRequests)
		}))
		s, err := newService(server.URL, "", time.Minute, http.StatusTooManyRequests)
		if err != nil {
			t.Fatal(err)
		}
		var waits []time.Duration
		s.pause = func(_ context.Context, d time.Duration) error {
			waits = append(waits, d)
			return nil
		}
		_, err = s.exchange(t.Context(), http.MethodGet, "/", nil)
		if server.Close(); !strings.HasPrefix(fmt.Sprint(waits, " ", err), want) {
			t.Errorf("%s: waits %v, and %v", asked, waits, err)
		}
	}
	if got := delay(1, http.Header{"Retry-After": {"NaN"}}); got < 750*time.Millisecond || got > time.Second {
		t.Error(got)
	}
}

func TestWhatAServerSaysWithStatus200(t *testing.T) {
	for _, c := range []struct{ backend, body, want string }{
		{"openai", `{"error": {"message": "no credit for ` + key + `", "code": "quota"}}`, "no credit for [key]"},
		{"openai", `{"error": {"message": "busy", "code": 503}}`, "(tried 3 times)"},
		{"openai", `{"object": "error", "message": "too long"}`, "too long"},
		{"openai", `{"choices": [{"error": {"message": "lost"}}]}`, "lost"},
		{"typesafe", `{"error": "no credit"}`, "no credit"},
		{"openai", `{"choices": []}`, "has no choices"},
		{"openai", `{"choices": [{"message": {"content": null, "refusal": "not today"}}]}`, "refuses: not today"},
		{"openai", `{"choices": [{"message": {"content": [{"type": "refusal", "refusal": "not today"}]}}]}`, "refuses: not today"},
		{"openai", `{"choices": [{"message": {}, "finish_reason": "length"}]}`, "finish_reason is length"},
		{"openai", `{"error": null, "choices": [{"message": {"refusal": null, "content": [{"type": "thinking", "text": "{"},
			{"type": "text", "text": "{\"option\":"}, {"type": "text", "text": "\"2\"}"}]}}]}`, "[1] <nil>"},
	} {
		got := fmt.Sprint(choose(t, c.backend, func(w http.ResponseWriter, r *http.Request) {
			if w.Header().Set("Retry-After-Ms", "1"); r.Method == http.MethodGet {
				standIn()(w, r)
			} else {
				fmt.Fprint(w, c.body)
			}
		}, decision(1, 1, 2)))
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.body, got, c.want)
		}
	}
}

func TestAServerWithoutSchemas(t *testing.T) {
	for noSchema, want := range map[bool]int32{false: 1, true: 0} {
		var refused atomic.Int32
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "response_format") {
				refused.Add(1)
				http.Error(w, `{"error": {"message": "response_format is not supported"}}`, http.StatusBadRequest)
				return
			}
			fmt.Fprint(w, `{"choices": [{"message": {"content": "1"}}]}`)
		}))
		c := config(server.URL)
		c.Model, c.NoSchema = "m", noSchema
		player, err := OpenAI(c)
		if err != nil {
			t.Fatal(err)
		}
		got, err := player.Choose(t.Context(), decision(2, 2, 4))
		if server.Close(); err != nil || !slices.Equal(got, engine.Choice{0, 1}) || refused.Load() != want {
			t.Errorf("NoSchema %t: %v, %v, after %d refusals", noSchema, got, err, refused.Load())
		}
	}
}

func TestBadConfigsAreRefusedBeforeAnyRequest(t *testing.T) {
	if _, err := TypeSafe(Config{Getenv: func(string) string { return "" }}); err == nil {
		t.Error("no key is needed")
	}
	if _, err := OpenAI(config("http://user:" + key + "@example.invalid")); err == nil || strings.Contains(err.Error(), key) {
		t.Error(err)
	}
}
