-- Calls the functions of a user's Haskell module, as protocol.ts describes. haskell-caller.ts fills in the module and its functions.
module Main where

import Control.Monad (foldM, forM_, when)
import qualified Data.ByteString.Char8 as Bytes
import Data.Char (isDigit)
import Data.Dynamic
import Data.List (dropWhileEnd)
import Data.Maybe (fromJust, listToMaybe, mapMaybe)
import qualified Data.Text as Text
import Data.Typeable (Proxy (..), TypeRep, splitTyConApp, typeRep, typeRepTyCon)
import System.Environment (getArgs, withArgs)
import System.Exit (die)
import System.IO (BufferMode (..), hSetBuffering, stdout)
import qualified TheDay as Day

functions :: [(String, Dynamic)]
functions = []

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering
  path : calls <- getArgs
  when (null calls) $ forM_ functions $ \(name, value) ->
    let needs = arity (dynTypeRep value) in putStrLn (unwords [name, show needs, show (min needs 1)])
  withArgs [] $ forM_ calls (call path . splitAtEach ':')

arity :: TypeRep -> Int
arity kind = case splitTyConApp kind of
  (constructor, [_, result]) | constructor == typeRepTyCon (typeRep (Proxy :: Proxy (() -> ()))) -> 1 + arity result
  _ -> 0

splitAtEach :: Char -> String -> [String]
splitAtEach mark text = case break (== mark) text of
  (first, _ : rest) -> first : splitAtEach mark rest
  (first, _) -> [first]

-- One form of the input, as each of the types that it can have.
input :: FilePath -> String -> IO [Dynamic]
input path form = do
  raw <- readFile path
  let text = dropWhileEnd (== '\n') (filter (/= '\r') raw)
      numbers = filter (any isDigit) (words (map (\mark -> if isDigit mark || mark == '-' then mark else ' ') text))
      strings value = [toDyn value, toDyn (Text.pack value), toDyn (Bytes.pack value)]
  return $ case form of
    "text" -> strings text
    "rawText" -> strings raw
    "lines" -> [toDyn (lines text), toDyn (map Text.pack (lines text))]
    "path" -> [toDyn path]
    "numbers" -> [toDyn (map read numbers :: [Int]), toDyn (map read numbers :: [Integer])]
    _ -> []

-- A function's result for the first of these arguments that has its type.
appliedTo :: Dynamic -> [Dynamic] -> IO Dynamic
appliedTo function = maybe (die "TypeError: the function takes no such argument") return . listToMaybe . mapMaybe (dynApply function)

call :: FilePath -> [String] -> IO ()
call path (part : name : form : parser : numbers) = do
  let named key = fromJust (lookup key functions)
      fed function = if null form then return function else appliedTo function =<< input path form
      further digits = [toDyn (read digits :: Int), toDyn (read digits :: Integer)]
  first <- if null parser then fed (named name) else appliedTo (named name) . pure =<< fed (named parser)
  shown <- textOf =<< foldM appliedTo first (map further (concatMap (splitAtEach ',') numbers))
  -- The text is worked out before its label is printed.
  when (length shown > 0) $ putStrLn $
    if null part then shown else "Part " ++ part ++ ":" ++ (if '\n' `elem` shown then "\n" else " ") ++ shown

-- The text of a result, which is empty unless its type is one that an answer has.
textOf :: Dynamic -> IO String
textOf result = head (concat candidates ++ [return ""])
  where
    candidates =
      [ by id, by Text.unpack, by (show :: Int -> String), by (show :: Integer -> String), by (\() -> ""),
        by (show :: (Int, Int) -> String), by (show :: (Integer, Integer) -> String), by (\(a, b) -> unlines [a, b]) ]
    by :: Typeable a => (a -> String) -> [IO String]
    by shown = mapMaybe id
      [ return . shown <$> fromDynamic result,
        return . maybe "" shown <$> fromDynamic result,
        either die (return . shown) <$> fromDynamic result,
        fmap shown <$> fromDynamic result ]
