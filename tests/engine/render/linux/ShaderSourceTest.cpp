#include "engine/render/ShaderSource.h"
#include "engine/core/Embedded.h"
#include "engine/core/Text.h"
#include "tests/support/Support.h"

#include <regex>

using namespace diorama;
using namespace diorama::test;

namespace {

/// The names that a source's conditions ask about.
std::vector<std::string> switchesOf(const std::string& source) {
    static const std::regex name("[A-Z][A-Z_]+");
    std::set<std::string> names;
    for (const std::string_view view : splitLines(source)) {
        if (const std::string line(view); line.starts_with("#if") || line.starts_with("#elif")) {
            names.insert(std::sregex_token_iterator(line.begin(), line.end(), name), {});
        }
    }
    return {names.begin(), names.end()};
}

/// Each choice of up to three.
std::set<std::set<std::string>> variantsOf(const std::vector<std::string>& switches) {
    std::set<std::set<std::string>> variants{{}};
    for (int size = 0; size < 3; ++size) {
        for (const std::set<std::string>& smaller : std::set(variants)) {
            for (const std::string& name : switches) {
                std::set<std::string> larger = smaller;
                larger.insert(name);
                variants.insert(larger);
            }
        }
    }
    return variants;
}

/// By the name of each file in the folder that glslang refuses, its reasons.
std::map<std::string, std::string> refusalsIn(const Path& folder) {
    const std::string command = "cd '" + toUtf8(folder) + "' && glslangValidator *.* > said";
    const int status = std::system(command.c_str()); // NOLINT(*-command-processor)
    REQUIRE(WEXITSTATUS(status) != 127);
    const std::string said = must(readFile(folder / "said"));
    std::map<std::string, std::string> refusals;
    std::string file;
    for (const std::string_view line : splitLines(said)) {
        if (line.starts_with("ERROR")) {
            refusals[file] += line;
        } else if (line.starts_with("web ") || line.starts_with("desktop ")) {
            file = trimmed(line);
        }
    }
    return refusals;
}

} // namespace

// Not every choice of switches makes sense. Those that the desktop's dialect takes, the web's must take too.
TEST_CASE("glslang takes every shader, with each of its switches, in both dialects") {
    const TemporaryFolder folder;
    std::map<std::string, std::vector<std::string>> variantsUsing;
    for (const Path& path : std::filesystem::directory_iterator(sourceFolder() / "resources/shaders")) {
        const std::string file = toUtf8(path.filename());
        const std::string text(embeddedFile("shaders/" + file));
        CAPTURE(file);
        // Apple's GPUs are reported to draw these very slowly, or not at all.
        CHECK_FALSE(std::regex_search(text, std::regex(R"(\bflat (in|out)\b)")));
        if (path.extension() == ".glsl") {
            continue;
        }
        for (const std::set<std::string>& variant : variantsOf(switchesOf(shaderSource(text, ShaderDialect::Web)))) {
            std::string definitions = "#define COMBINE colour *= texture(texture0, uv);\n";
            std::string name;
            for (const std::string& each : variant) {
                definitions += "#define " + each + "\n";
                name += each + " ";
            }
            name += file;
            variantsUsing[file].push_back(name);
            for (const std::string& each : variant) {
                variantsUsing[std::string(each).append(" in ").append(file)].push_back(name);
            }
            must(writeFile(folder / ("web " + name), shaderSource(definitions + text, ShaderDialect::Web)));
            must(writeFile(folder / ("desktop " + name), shaderSource(definitions + text, ShaderDialect::Desktop)));
        }
    }
    must(writeFile(folder / "web slip.frag",
                   shaderSource("out vec4 c; void main() { c = vec4(1.0) * 2; }", ShaderDialect::Web)));
    std::map<std::string, std::string> refusals = refusalsIn(folder.path());
    REQUIRE(refusals.contains("web slip.frag"));
    for (const auto& [what, names] : variantsUsing) {
        CAPTURE(what);
        CHECK(
            std::ranges::any_of(names, [&](const std::string& name) { return !refusals.contains("desktop " + name); }));
        for (const std::string& name : names) {
            if (refusals.contains("web " + name) && !refusals.contains("desktop " + name)) {
                FAIL_CHECK(name << ": " << refusals.at("web " + name));
            }
        }
    }
}
