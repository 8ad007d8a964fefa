#include "engine/render/Offscreen.h"
#include "engine/render/Sketch.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr Colour blue = Colour::rgb(0x0000FF);
constexpr Colour red = Colour::rgb(0xFF0000);

std::string takeFailureText() {
    const std::optional<Error> failure = takeGraphicsFailure();
    return failure ? failure->text() : "";
}

void paint(const Frame& frame, Colour colour) {
    Sketch sketch;
    sketch.rectangle({}, frame.size, colour);
    sketch.draw(frame);
}

glm::ivec2 tooWide() {
    GLint texture = 0;
    GLint renderbuffer = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
    return {std::max(texture, renderbuffer) + 1, 2};
}

} // namespace

TEST_CASE("A shader that the driver refuses is reported once, with its files and the driver's log") {
    useGl();
    const Shader sound("sketch.vert", "sketch.frag");
    CHECK(takeFailureText().empty());

    const Shader uncompiled("sketch.vert", "sketch.frag", "float slip = undeclaredName;\n");
    const Shader unlinked("screen.vert", "pixels.frag", "#define main other\n");
    CHECK_THAT(takeFailureText(), Catch::Contains("sketch.vert and sketch.frag") && Catch::Contains("undeclaredName"));
    CHECK(takeFailureText().empty());

    const Shader again("screen.vert", "pixels.frag", "#define main other\n");
    CHECK_THAT(takeFailureText(), Catch::Contains("screen.vert and pixels.frag") && Catch::Contains("main"));
}

TEST_CASE("A shader that failed draws nothing, whatever was in use before") {
    useGl();
    Shader sound("screen.vert", "pixels.frag");
    Shader failed("screen.vert", "pixels.frag", "not a shader\n");
    const Texture source(Image(1, 1, red), Texture::Filter::Nearest);
    const auto drawnWith = [&](Shader& shader) {
        const Image picture = drawOffscreen({8, 8}, [&](const Frame& frame) {
            frame.clear(blue);
            source.bind();
            shader.use();
            shader.set("texels", glm::vec2(1));
            ScreenPass().draw();
        });
        return picture.at(4, 4);
    };
    CHECK((drawnWith(sound) == red));
    CHECK((drawnWith(failed) == blue));
    CHECK(takeGlError() == 0);
    CHECK_FALSE(takeFailureText().empty());
}

TEST_CASE("A target that the driver refuses is reported, and works again at a size that it accepts") {
    useGl();
    RenderTarget plain;
    MultisampleTarget sampled;
    const bool isSampled = GENERATE(false, true);
    const auto paintAt = [&](glm::ivec2 size, Colour colour) {
        const Frame frame = isSampled ? sampled.frame({.size = size}) : plain.frame(size);
        frame.clear({});
        paint(frame, colour);
    };
    const auto middle = [&] {
        const Frame frame = plain.frame({8, 8});
        if (isSampled) {
            sampled.resolveTo(frame);
        }
        return frame.read().at(4, 4);
    };
    paintAt({8, 8}, blue);
    CHECK((middle() == blue));
    paintAt({8, 0}, blue);
    CHECK(takeFailureText().empty());

    paintAt({8, 8}, blue);
    paintAt(tooWide(), blue);
    CHECK_THAT(takeFailureText(), Catch::Contains(std::to_string(tooWide().x) + " × 2 pixels"));
    CHECK(takeGlError() != 0);

    paintAt({8, 8}, red);
    CHECK((middle() == red));
    CHECK(takeFailureText().empty());
    CHECK(takeGlError() == 0);
}
