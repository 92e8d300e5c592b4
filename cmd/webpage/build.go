package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"embed"
	"encoding/ascii85"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	style string
	//go:embed script/*.js
	scripts embed.FS
	//go:embed font/inter.woff2
	font []byte
	//go:embed font/LICENSE
	fontLicence string
)

// scriptNames are in the order in which the scripts run.
var scriptNames = []string{"elements", "picture", "pixels", "png", "prose", "controls", "dialogs", "keyboard", "pointer", "address", "storage", "start"}

const program = "example.org/owari/cmd/webpage/program"

// parts are what the template puts together.
type parts struct {
	Font, Style, Script, Loader, Notices string
	Program                              []byte
}

func build(ctx context.Context) ([]byte, error) {
	p := parts{Font: base64.StdEncoding.EncodeToString(font), Style: style}
	for _, name := range scriptNames {
		script, err := scripts.ReadFile("script/" + name + ".js")
		if err != nil {
			return nil, err
		}
		p.Script += string(script) + "\n"
	}
	goRoot, err := goForBrowsers(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	p.Program, err = compile(ctx)
	if err != nil {
		return nil, err
	}
	loader, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")) // it must be this compiler's own
	if err != nil {
		return nil, err
	}
	p.Loader = string(loader)
	p.Notices, err = notices(ctx, goRoot)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = template.Must(template.New("page").Funcs(template.FuncMap{"packed": packed}).Parse(pageTemplate)).Execute(&page, p)
	return page.Bytes(), err
}

// goForBrowsers runs the go command, and returns what it prints.
func goForBrowsers(ctx context.Context, arguments ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", arguments...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w: run this with Go, in the project's folder", arguments[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func compile(ctx context.Context) (wasm []byte, err error) {
	folder, err := os.MkdirTemp("", "owari")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	name := filepath.Join(folder, "program.wasm")
	if _, err := goForBrowsers(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", name, program); err != nil {
		return nil, err
	}
	return os.ReadFile(name)
}

// notices returns the licences of all that the page carries.
func notices(ctx context.Context, goRoot string) (string, error) {
	libraries, err := goForBrowsers(ctx, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", program)
	if err != nil {
		return "", err
	}
	modules := append(strings.Split(libraries, "\n"), "Go "+goRoot)
	slices.Sort(modules)
	var all strings.Builder
	for _, module := range slices.Compact(modules) {
		name, folder, _ := strings.Cut(module, " ")
		files, _ := fs.Glob(os.DirFS(folder), "LICENSE*") // which fails only for a wrong pattern
		for _, file := range files {
			text, err := os.ReadFile(filepath.Join(folder, file))
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&all, "\n== %s\n\n%s", name, text)
		}
	}
	return all.String() + "\n== The font Inter\n\n" + fontLicence, nil
}

// packed returns data as the script unpacks it: zipped, and in Ascii85, which is a sixteenth shorter than Base64.
// It has ~ for <, which could end its element, and no short form for zeros.
func packed(data []byte) (string, error) {
	var zipped bytes.Buffer
	w, err := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	if err != nil {
		return "", err
	}
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	text := make([]byte, ascii85.MaxEncodedLen(zipped.Len()))
	text = text[:ascii85.Encode(text, zipped.Bytes())]
	return strings.NewReplacer("<", "~", "z", "!!!!!").Replace(string(text)), err
}
