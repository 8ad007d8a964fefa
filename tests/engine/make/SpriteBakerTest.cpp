#include "engine/make/SpriteBaker.h"
#include "engine/make/ModelBuilder.h"
#include "tests/engine/make/Recipes.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// A post far from the origin and far too large, with a glowing nose at its front.
constexpr std::string_view post =
    R"({"parts": [{"name": "post", "at": [300, -80, 20], "shapes": [{"size": [20, 100, 20]},
    {"size": [8, 8, 20], "at": [0, 30, 20], "colour": "ff0000", "glow": true}]}]})";

Result<BakedSprite> bake(std::string_view model, std::string_view recipe) {
    return bakeSprite(must(buildModel(json(model))), json(recipe), stockPalette());
}

Image frameOf(const BakedSprite& sprite, const Image& sheet, int row, int facing = 0) {
    const int width = sprite.description["frame"].at(0).integer();
    const int height = sprite.description["frame"].at(1).integer();
    return sheet.cropped(facing * width, row * height, width, height);
}

/// Around the pixels that are neither clear nor black, from the middle of the bottom edge, with Y up.
Bounds inkOf(const Image& image) {
    Bounds ink;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a > 0 && image.at(x, y) != Colour()) {
                ink.include({x - image.width / 2, image.height - y, 0});
            }
        }
    }
    return ink;
}

} // namespace

TEST_CASE("A model of any size and place is stood on the floor, 64 pixels to a unit") {
    const BakedSprite sprite = must(bake(post, R"({"use": "prop", "size": 0.5, "pitch": 0})"));
    CHECK(sprite.description["frame"] == Value(Value::List{6, 32}));
    CHECK(sprite.description["facings"] == 1);
    CHECK(inkOf(sprite.sheet.image).low.y == 1);
}

TEST_CASE("Column 0 faces the viewer, and column 2 the right") {
    const BakedSprite sprite = must(bake(post, R"({"use": "prop", "turns": true})"));
    const auto nose = [&](int facing) { return inkOf(frameOf(sprite, sprite.sheet.bright, 0, facing)); };
    CHECK(std::abs(nose(0).centre().x) <= 1);
    CHECK(nose(2).low.x >= 0);
    CHECK(nose(4).empty());
    CHECK(nose(6).high.x < 0);
}

TEST_CASE("A model with no animations still walks, attacks, flinches and dies") {
    const BakedSprite sprite = must(bake(post, R"({"size": 0.5})"));
    const Image idle = frameOf(sprite, sprite.sheet.image, 0);
    for (const char* name : {"walk", "attack", "pain", "die"}) {
        CAPTURE(name);
        const Value& animation = sprite.description["animations"][name];
        REQUIRE(animation["count"].integer() > 0);
        Image earlier = idle;
        for (int frame = 0; frame < animation["count"].integer(); ++frame) {
            const Image picture = frameOf(sprite, sprite.sheet.image, animation["first"].integer() + frame);
            CHECK((picture != earlier));
            earlier = picture;
        }
    }
    const Value& die = sprite.description["animations"]["die"];
    const Bounds corpse =
        inkOf(frameOf(sprite, sprite.sheet.image, die["first"].integer() + die["count"].integer() - 1));
    CHECK(corpse.high.y < inkOf(idle).high.y / 2);
}

TEST_CASE("Clips are found by the names that modellers give them, and a walk stays on the spot") {
    const BakedSprite sprite = must(bake(R"({"shapes": [{"size": 0.25}], "animations": {
        "Armature|Running": {"parts": {"model": {"move": [[0, 0, 0], [0, 0, 3]]}}},
        "HitReact": {"parts": {"model": {"scale": [2]}}}}})",
                                         R"({"size": 0.25, "pitch": 0})"));
    const auto inkIn = [&](const char* name, int frame) {
        return inkOf(
            frameOf(sprite, sprite.sheet.image, sprite.description["animations"][name]["first"].integer() + frame, 2));
    };
    CHECK(inkIn("walk", 3).centre() == inkIn("idle", 0).centre());
    CHECK(inkIn("pain", 0).size().y > 1.8F * inkIn("idle", 0).size().y);
}

TEST_CASE("A word that lies inside a character's name does not choose a clip") {
    const BakedSprite sprite = must(bake(R"({"shapes": [{}], "animations": {
        "Soldier|Aim": {}, "Soldier|Dying": {}, "Grunt": {}, "gethit": {}}})",
                                         R"({"size": 0.1})"));
    const Value& animations = sprite.description["animations"];
    CHECK(animations["die"]["clip"] == "Soldier|Dying");
    CHECK(animations["walk"]["clip"] == "");
    CHECK(animations["pain"]["clip"] == "gethit");
}

TEST_CASE("A weapon with no animations kicks and flashes") {
    const BakedSprite sprite = must(
        bake(R"({"shapes": [{"size": [1, 1, 6]}]})", R"({"use": "weapon", "animations": {"fire": {"frames": 2}}})"));
    CHECK(inkOf(frameOf(sprite, sprite.sheet.bright, 0)).empty());
    CHECK_FALSE(inkOf(frameOf(sprite, sprite.sheet.bright, 1)).empty());
    CHECK(inkOf(frameOf(sprite, sprite.sheet.image, 0)).low.y == 1);
}

TEST_CASE("A sprite that cannot be baked says why") {
    CHECK_THAT(errorOf(bake(post, R"({"size": 0})")), Catch::Contains("too large"));
    CHECK_THAT(errorOf(bake(post, R"({"size": 0.001})")), Catch::Contains("nothing of the model"));
    CHECK_THAT(errorOf(bake(post, R"({"animations": {"walk": {"clip": "Stroll"}}})")),
               Catch::Contains("animations.walk.clip: the model has no animation “Stroll”"));
    CHECK_THAT(errorOf(bake(post, R"({"animations": {"walk": {"frames": 64}}})")),
               Catch::Contains("at most 64 frames"));
}
