package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// OpenAIURL is where an OpenAI-compatible server is looked for.
const OpenAIURL = "http://127.0.0.1:8689/v1"

const openAITimeout = 2 * time.Minute // a model on a CPU is slow

// answerFormat is a response_format that allows one of a list of labels, and nothing else.
const answerFormat = `{"type": "json_schema", "json_schema": {"name": "move", "strict": true, "schema": {"type": "object",
	"properties": {"option": {"type": "string", "enum": ["%s"]}}, "required": ["option"], "additionalProperties": false}}}`

type chatRequest struct {
	Model          string          `json:"model"`
	Messages       []chatMessage   `json:"messages"`
	ResponseFormat json.RawMessage `json:"response_format,omitempty"`
}

type chatMessage struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

type chatReply struct {
	Choices []struct {
		Message struct {
			Content content `json:"content"`
			Refusal string  `json:"refusal"`
		} `json:"message"`
		FinishReason string `json:"finish_reason"`
	} `json:"choices"`
}

// content is what a model says. Servers give it as a string or as a list of parts.
type content struct{ text, refusal string }

func (c *content) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &c.text) == nil {
		return nil
	}
	var parts []struct{ Type, Text, Refusal string }
	err := json.Unmarshal(data, &parts)
	for _, part := range parts {
		switch part.Type { // the others, such as a model's thoughts, are no answer
		case "text", "output_text", "":
			c.text += part.Text
		case "refusal":
			c.refusal += cmp.Or(part.Refusal, part.Text)
		}
	}
	return err
}

type modelList struct {
	Data []struct {
		ID string `json:"id"`
	} `json:"data"`
}

type chat struct {
	*service
	noSchema atomic.Bool

	mu    sync.Mutex
	model string
}

// OpenAI returns a player that asks for chat completions. It sends OPENAI_API_KEY if that is set.
// With no Model it takes the one that the server lists.
func OpenAI(c Config) (*Player, error) {
	s, err := newService(cmp.Or(c.URL, c.variable("OPENAI_BASE_URL"), OpenAIURL), c.variable("OPENAI_API_KEY"), cmp.Or(c.Timeout, openAITimeout),
		http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests)
	if err != nil {
		return nil, err
	}
	asker := &chat{service: s, model: c.Model}
	asker.noSchema.Store(c.NoSchema)
	return &Player{asker.ask}, nil
}

func (c *chat) modelName(ctx context.Context) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.model != "" {
		return c.model, nil
	}
	list, err := call[modelList, struct{}](ctx, c.service, "/models", nil)
	if err != nil {
		return "", err
	} else if len(list.Data) != 1 {
		return "", errors.New("the server does not list exactly one model, so name one with --model")
	}
	c.model = list.Data[0].ID
	return c.model, nil
}

func (c *chat) ask(ctx context.Context, q *question) (string, error) {
	model, err := c.modelName(ctx)
	if err != nil {
		return "", err
	}
	var prompt strings.Builder
	fmt.Fprintf(&prompt, "State:\n%s\n%s\n\nOptions:\n", q.state, q.instructions)
	for i, option := range q.options {
		fmt.Fprintf(&prompt, "%d: %s\n", i+1, option)
	}
	prompt.WriteString("\nAnswer in JSON with the number of one option, as in {\"option\": \"1\"}.")
	reply, err := c.complete(ctx, chatRequest{Model: model, Messages: []chatMessage{{"user", prompt.String()}}}, q.labels())
	if err != nil {
		return "", err
	}
	if len(reply.Choices) == 0 {
		return "", errors.New("the server's answer has no choices")
	}
	choice := reply.Choices[0]
	said, refusal := choice.Message.Content.text, cmp.Or(choice.Message.Refusal, choice.Message.Content.refusal)
	switch {
	case refusal != "":
		return "", fmt.Errorf("the model refuses: %s", c.excerpt(refusal))
	case said == "" && choice.FinishReason != "" && choice.FinishReason != "stop":
		return "", fmt.Errorf("the model says nothing, and its finish_reason is %s", c.excerpt(choice.FinishReason))
	}
	return labelIn(said), nil
}

// complete holds the answer to the labels by a schema, until the server turns one down.
func (c *chat) complete(ctx context.Context, request chatRequest, labels []string) (chatReply, error) {
	const path = "/chat/completions"
	if !c.noSchema.Load() {
		strict := request
		strict.ResponseFormat = fmt.Appendf(nil, answerFormat, strings.Join(labels, `", "`))
		reply, err := call[chatReply](ctx, c.service, path, &strict)
		if !rejectsSchema(err) {
			return reply, err
		}
		c.noSchema.Store(true)
	}
	return call[chatReply](ctx, c.service, path, &request)
}

// rejectsSchema goes by the server's words, since no status or code stands for this.
func rejectsSchema(err error) bool {
	failure, ok := errors.AsType[*serviceError](err)
	return ok && (strings.Contains(failure.body, "response_format") || strings.Contains(strings.ToLower(failure.body), "schema"))
}

// labelIn reads an answer. A server that ignores response_format may give a bare number, or wrap the JSON in a code block.
func labelIn(content string) string {
	var answer struct{ Option json.Number }
	if from, to := strings.LastIndexByte(content, '{'), strings.LastIndexByte(content, '}'); from >= 0 && to > from &&
		json.Unmarshal([]byte(content[from:to+1]), &answer) == nil {
		return answer.Option.String()
	}
	return strings.Trim(content, "\". \r\n")
}
