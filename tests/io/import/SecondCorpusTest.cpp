#include "engine/core/Json.h"
#include "engine/kinds/KindEditor.h"
#include "engine/make/Rasteriser.h"
#include "io/import/SourceFile.h"
#include "io/import/model/ModelScene.h"
#include "io/level/LevelFile.h"
#include "tests/io/import/Workshop.h"

namespace diorama::test {
namespace {

void checkAseprite(const Path& file, const Value& expected) {
    const Animation animation = must(loadSourceFrames(file));
    CHECK(expected["frames"] == animation.frames.size());
    Value::List tags;
    std::ranges::transform(animation.tags, std::back_inserter(tags), &Animation::Tag::name);
    CHECK(expected["tags"] == tags);
    for (std::size_t frame = 0; frame < expected["references"].list().size(); ++frame) {
        const Image wanted = must(loadSourceImage(file.parent_path() / expected["references"].at(frame).text()));
        const Image& made = animation.frames.at(frame).picture;
        REQUIRE(made.pixels.size() == wanted.pixels.size());
        float worst = 0;
        for (std::size_t at = 0; at < made.pixels.size(); ++at) {
            const auto seen = [&](const Image& image) {
                return glm::vec4(glm::vec3(image.pixels[at].unit()), 1) * image.pixels[at].unit().a;
            };
            const glm::vec4 gap = glm::abs(seen(made) - seen(wanted)) * 255.0F;
            worst = std::max({worst, gap.r, gap.g, gap.b, gap.a});
        }
        CHECK(worst <= 3); // Aseprite rounds at each step.
    }
}

void checkGrid(const Level& level, const Value& expected) {
    CHECK(level.surface->dimensions() == Properties{{"height", expected["height"]}, {"width", expected["width"]}});
    if (expected["walls"].isNumber()) {
        CHECK(countFilled(level.layer("walls")) == expected["walls"].number());
    }
    if (expected["start"].isList()) {
        CHECK(entitiesOf(level, "player_start").at(0).position ==
              glm::dvec3(expected["start"].at(0).number() + 0.5, 0, expected["start"].at(1).number() + 0.5));
        CHECK(level.surface->cellCount() - countFilled(level.layer("floor")) == expected["outside"].number());
    }
}

void checkStage(const Level& level, const Value& expected) {
    for (const auto& [block, share] : expected["share"].object()) {
        const auto count =
            std::count_if(level.entities.begin(), level.entities.end(), [&, &block = block](const Entity& entity) {
                return entity.properties["material"] == block + ".mtl";
            });
        CHECK(static_cast<double>(count) / (26 * 26) == Approx(share.number()).margin(0.0001));
    }
}

void checkRobot(const Path& file, const Value& expected) {
    CHECK(must(describeAsset(file))["clips"] == expected["clips"]);
    const Model model = must(loadForeignModel(file)).model;
    const std::vector<FinishedMesh> pieces = model.posed();
    int heads = 0;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        if (model.nodes[model.pieces[piece].node].name == "Head") {
            CHECK(pieces[piece].mesh.bounds().low.y > boundsOf(pieces, glm::mat4(1)).centre().y);
            ++heads;
        }
    }
    CHECK(heads > 0);
}

TEST_CASE("Every file of the second corpus imports with its facts, and each level can be played") {
    const auto corpus = corpusFolder();
    if (!corpus) {
        return;
    }
    const Value all = must(readFile(*corpus / "expected-2.json").and_then(parseJson));
    REQUIRE_FALSE(all.object().empty());
    for (const auto& [name, expected] : all.object()) {
        CAPTURE(name);
        Workshop shop;
        const Path file = *corpus / toPath(name);
        const ImportPlan plan = shop.import(file, name.starts_with("grids/") && name.ends_with(".png") ? "grid" : "");
        if (expected["references"].isList()) {
            checkAseprite(file, expected);
        } else if (expected["clips"].isList()) {
            checkRobot(file, expected);
        } else if (expected["letters"].isObject()) {
            CHECK(shop.data(plan.path)["facings"] == expected["facings"]);
            for (const auto& [action, letters] : expected["letters"].object()) {
                CHECK(shop.data(plan.path)["animations"][action]["count"] == letters.text().size());
            }
        } else {
            CHECK(plan.project.levels.size() == expected["levels"].number(1));
            const Level level = must(loadLevel(shop.project() / plan.path));
            expected["share"].isObject() ? checkStage(level, expected) : checkGrid(level, expected);
            AssetStore assets(std::make_shared<FolderSource>(std::vector{shop.project()}));
            Progress progress;
            for (const Problem& problem : checkLevel(level, assets, progress)) {
                CAPTURE(problem.message.text());
                CHECK(problem.severity == Problem::Severity::Warning);
            }
        }
    }
}

} // namespace

} // namespace diorama::test
