# Said in London on Saturday, March 29, 2031, at 8 pm, the evening before its clocks go forward. Each has words of its reply.
sums:
  add up 19 and 4: 19 plus 4 is 23
  what's seventeen times twenty three: is 391
  what is 12.5 percent of 64: is 8.
  take 15 percent off 80: is 68
  what is 2 plus 3 times 4: is 14
  subtract nine from four: is minus 5
  what's the square root of 2: about 1.41
  what is two to the power of ten: "1,024"
  what is a third of ninety: is 30
  what is 0.1 plus 0.2: is 0.3.
  what is the remainder when 47 is divided by 5: is 2.
  is 91 prime: No, 91 is not prime
  what's a 20 percent tip on 45 dollars: The tip is 9, which makes 54
  what is three million divided by four hundred: "7,500"
  what is 7 divided by 0: can't divide by zero
  what is 9 to the power of 99999999: that large
  what is the factorial of 5000000: that large
  what is the square root of minus 4: no answer in real numbers
units:
  how many teaspoons make a tablespoon: is 3 teaspoons
  convert 180 celsius to fahrenheit: 356 degrees Fahrenheit
  what is minus 40 fahrenheit in celsius: is minus 40 degrees Celsius
  how many grams in two cups of flour: about 250 grams
  how many ounces are in half a cup: 4 fluid ounces
  what's 5 feet 10 inches in centimetres: 177.8 centimeters
  how many millilitres are in a pint: 568.26 milliliters, in imperial
  convert 3 miles to kilograms: measure different things
clocks:
  what time is it in Tokyo: 5:00 AM on Sunday in Tokyo
  what's the time in Paris Texas: 3:00 PM
  what time is it in Nepal: 1:45 AM
  what time is it in North Korea: 5:00 AM
  what is the time in Australia: Perth
  what's the time difference between here and Chicago: Chicago is 5 hours behind
  what time will it be in six hours: 3:00 AM on Sunday
  what time is it in Zzyzxville: don't know that place
dates:
  is today Friday: No, it is Saturday
  is tomorrow Sunday: Yes, it is Sunday
  what day of the week is July 4th: Friday, July 4, 2031
  how many days until April 10th: in 12 days
  what is the date 30 days from now: Monday, April 28
  is 2032 a leap year: Yes, 2032
  what day of the week is February 30th: no such date
  when is Easter: Sunday, April 13, 2031
  when is the next public holiday: Good Friday, on Friday, April 11
spelling:
  how do you spell necessary: N, E, C, E, S, S, A, R, Y
  spell the word unlock: U, N, L, O, C, K
  how many r's are in strawberry: the letter R 3 times
chance:
  roll 500 dice: that large
  pick a random number between 4 and 4: two different whole numbers
