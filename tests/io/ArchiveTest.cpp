#include "io/archive/Archive.h"

#include "engine/core/Hash.h"
#include "io/archive/ArchiveWriter.h"
#include "io/archive/LogisticCurve.h"
#include "io/archive/PackedAssetWriter.h"
#include "io/formats/BigEndian.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/formats/sound/SoundFile.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

using Files = std::map<std::string, std::string>;

const Files smallFiles{{"game.json", "{}"}, {"maps/Új мир 猫.map", std::string("a\0b", 3)}, {"maps/empty", ""}};

std::string archiveOf(const Files& files) {
    ArchiveWriter writer;
    must(writer.addGroup(files, Progress()));
    return writer.finish();
}

template <class Decode>
void checkCutsAreRefused(const std::string& packed, Decode decode) {
    for (const std::size_t size : {std::size_t{4}, std::size_t{9}, packed.size() / 2, packed.size() - 1}) {
        CHECK_FALSE(decode(packed.substr(0, size)));
    }
}

} // namespace

TEST_CASE("An archive gives back its files, in any letter case") {
    Files files = smallFiles;
    files["sounds/larger than a block"] = std::string(300'000, 'x');
    const auto archive = must(Archive::open(archiveOf(files)));
    for (const auto& [path, bytes] : files) {
        CHECK(must(archive->read(path)) == bytes);
    }
    CHECK(must(archive->read("GAME.json")) == "{}");
    CHECK(archive->list("Maps") == std::vector<std::string>{"maps/empty", "maps/Új мир 猫.map"});
    CHECK(archive->list("map").empty());
    CHECK(errorOf(archive->read("maps/other")) == "maps/other: there is no such file");
}

TEST_CASE("An archive that is cut off or has any byte changed is refused") {
    const std::string bytes = archiveOf(smallFiles);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        CAPTURE(at);
        CHECK_THAT(errorOf(Archive::open(bytes.substr(0, at))), Contains("download or export it again"));
        std::string changed = bytes;
        changed[at] ^= 1;
        CHECK_FALSE(Archive::open(changed));
    }
}

TEST_CASE("An archive whose checksum fits a wrong table never gives a file of the wrong size") {
    constexpr std::size_t checksumAt = 12;
    const std::string bytes = archiveOf(smallFiles);
    int refusals = 0;
    for (std::size_t at = checksumAt + 8; at < bytes.size(); ++at) {
        std::string changed = bytes;
        changed[at] ^= 0x10;
        std::string checksum;
        appendBigEndian(checksum, hashBytes(std::string_view(changed).substr(checksumAt + 8)), 8);
        const auto archive = Archive::open(changed.replace(checksumAt, 8, checksum));
        const auto file = archive.and_then([](const auto& opened) { return opened->read("game.json"); });
        refusals += file ? 0 : 1;
        CHECK(file.value_or("{}").size() == 2);
    }
    CHECK(refusals > 0);
}

TEST_CASE("A newer archive, and a file that is none, say so") {
    std::string bytes = archiveOf(smallFiles);
    ++bytes[Archive::magic.size() + 3];
    CHECK_THAT(errorOf(Archive::open(bytes)), Contains("newer"));
    CHECK_THAT(errorOf(Archive::open("PK and so on")), Contains("not a Diorama game archive"));
}

TEST_CASE("An archive with a kind of world that the program lacks says so") {
    const std::string bytes = archiveOf({{"game.json", R"({"version": 1, "levels": ["a.map", "b.cave.json"]})"}});
    CHECK_THAT(errorOf(Archive::open(bytes)), Contains("lacks the kind of world that b.cave.json is"));
}

TEST_CASE("The curve of chances follows the logistic function, and its inverse undoes it") {
    const LogisticCurve curve;
    for (int logit = -LogisticCurve::mostLogit; logit <= LogisticCurve::mostLogit; ++logit) {
        CAPTURE(logit);
        const double exact = certainty / (1 + std::exp(-logit / 256.0));
        const int chance = curve.chanceOf(logit);
        CHECK(chance == Approx(logit % 128 == 0 ? std::ceil(exact) - 1 : exact).margin(logit % 128 == 0 ? 0 : 14));
        CHECK(curve.chanceOf(curve.logitOf(chance)) == Approx(chance).margin(1));
    }
}

TEST_CASE("Pictures are coded as the first release coded them") {
    const auto archive = must(Archive::load(sourceFolder() / "tests/formats/1/sample.dgame"));
    const FolderSource project({sourceFolder() / "tests/formats/1/sample"});
    int coded = 0;
    for (const std::string& path : archive->list("textures")) {
        if (const std::string stored = must(archive->read(path)); stored.starts_with(packedImageMagic)) {
            CAPTURE(path);
            const Image original = must(project.read(path).and_then(decodeImage));
            CHECK((must(decodeImage(stored)) == original));
            CHECK((packImage(original) == stored));
            ++coded;
        }
    }
    CHECK(coded > 20);
}

TEST_CASE("A packed picture of any shape and any number of colours loses nothing") {
    const auto [width, height, colours] = GENERATE(std::tuple(1, 1, 1), std::tuple(1, 40, 2), std::tuple(40, 1, 3),
                                                   std::tuple(64, 64, 256), std::tuple(2048, 1025, 1));
    Image image(width, height);
    for (std::size_t at = 0; at < image.pixels.size() && colours > 1; ++at) {
        image.pixels[at] =
            Colour::rgb(0x010305 * (Hasher().add(at).value() % colours), at % 2 == 0 || colours > 3 ? 255 : 0);
    }
    CHECK((must(decodeImage(packImage(image).value())) == image));
}

TEST_CASE("A picture that would be slow to decode is packed plain") {
    Image noise(400, 400);
    for (std::size_t at = 0; at < noise.pixels.size(); ++at) {
        noise.pixels[at] = Colour::rgb(0x010101 * (Hasher().add(at).value() % 256));
    }
    const std::string packed = packImage(noise).value();
    CHECK(packed[packedImageMagic.size()] == plainPixels);
    CHECK((must(decodeImage(packed)) == noise));
}

TEST_CASE("Packed pictures, models and sounds lose nothing, and are refused when cut off") {
    const auto image = must(stockAssets().image("sprites/barrel.png"));
    const std::string packedImage = packImage(*image).value();
    CHECK(must(decodeImage(packedImage)) == *image);
    checkCutsAreRefused(packedImage, decodeImage);

    const auto mesh = must(stockAssets().mesh("mesh/tree.mdl"));
    const Mesh unpacked = must(decodeMesh(packMesh(*mesh)));
    CHECK(unpacked.indices == mesh->indices);
    CHECK(std::ranges::equal(std::as_bytes(std::span(unpacked.vertices)), std::as_bytes(std::span(mesh->vertices))));
    checkCutsAreRefused(packMesh(*mesh), decodeMesh);

    Sound sound;
    sound.channels = 2;
    sound.samples = {0, -32768, 32767, 32767, -32768, 1, 5, -5};
    CHECK(must(decodeSound(packSound(sound))).samples == sound.samples);
    checkCutsAreRefused(packSound(sound), decodeSound);
}
